import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import yazl from 'yazl';
import { timed } from './harness.js';

export const MB = 1e6;
export const CLI = path.resolve('dist/cli/index.js');
const HELLO = fs.readFileSync('demo/hello.exe');
const GUID = '1c9f4e72-8b3d-4a65-b0e1-5d2c7f9a3b44';

/** A program that is filled with parts of `code`, so that it deflates as slowly as a real one. */
function writeProgram(code, target, size, seed = 0) {
  fs.writeFileSync(target, HELLO);
  for (let left = size; left > 0; left -= MB) {
    const start = ((seed + 1) * 7919 + left) % (code.length - MB);
    fs.appendFileSync(target, code.subarray(start, start + Math.min(left, MB)));
  }
}

function filesIn(folder) {
  const names = fs.readdirSync(folder, { recursive: true }).sort();
  return names.filter((name) => fs.statSync(path.join(folder, name)).isFile());
}

/** A copy that takes no room. signstep replaces a file, and never writes into it. */
export function linkTree(folder, target) {
  for (const name of filesIn(folder)) {
    fs.mkdirSync(path.dirname(path.join(target, name)), { recursive: true });
    fs.linkSync(path.join(folder, name), path.join(target, name));
  }
}

function writeZip(folder, target, compressionLevel) {
  const zip = new yazl.ZipFile();
  for (const name of filesIn(folder))
    zip.addFile(path.join(folder, name), name, { compressionLevel });
  zip.end();
  return pipeline(zip.outputStream, fs.createWriteStream(target));
}

const sign = (...args) => timed(process.execPath, [CLI, 'sign', ...args, '--via', 'sandbox']);

/** Each fixture is made in `folder` when it is first asked for. */
export function fixturesIn(folder, givenApp) {
  const libraries = filesIn(givenApp).filter((name) => name.endsWith('.dll'));
  const code = Buffer.concat(
    libraries.slice(0, 100).map((name) => fs.readFileSync(path.join(givenApp, name))),
  );
  if (code.length < 2 * MB) throw new Error('The app needs at least 2 MB of libraries.');

  // Each has a folder of its own, since signstep reads the checksum files beside a file.
  async function once(name, make) {
    const home = path.join(folder, name);
    if (!fs.existsSync(home)) {
      const part = fs.mkdtempSync(`${home}-`);
      await make(path.join(part, name));
      fs.renameSync(part, home);
    }
    return path.join(home, name);
  }

  const programs = (count, size = 1000) =>
    once(`programs-${count}x${size}`, (target) => {
      fs.mkdirSync(target);
      for (let index = 0; index < count; index++) {
        writeProgram(code, path.join(target, `own-${index}.exe`), size, index);
      }
    });
  /** The given app, with two unsigned programs of our own. */
  const app = () =>
    once('app', async (target) => {
      fs.cpSync(givenApp, target, { recursive: true });
      linkTree(await programs(2, MB), target);
    });
  const signedProgram = (size) =>
    once(`signed-${size}.exe`, async (target) => {
      writeProgram(code, target, size);
      await sign(target);
    });
  const manifest = (name, count, lineOf) =>
    once(name, (target) => {
      const md5 = (index) => createHash('md5').update(String(index)).digest('hex');
      const lines = Array.from({ length: count }, (_, index) => lineOf(md5(index), index));
      fs.writeFileSync(target, lines.join(''));
    });

  return {
    programs,
    app,
    tenApps: () =>
      once('ten-apps', async (target) => {
        for (let index = 0; index < 10; index++) linkTree(await app(), `${target}/${index}`);
      }),
    /** What a service returns for a folder: our own programs signed, in a zip. */
    signedZip: (unsigned, compressionLevel = 6) =>
      once(`signed-${path.basename(unsigned)}.zip`, async (target) => {
        const copy = fs.mkdtempSync(`${target}-`);
        linkTree(unsigned, copy);
        await sign(path.join(copy, '**/own-*.exe'));
        await writeZip(copy, target, compressionLevel);
        fs.rmSync(copy, { recursive: true });
      }),
    unsignedZip: (app) => once(`${path.basename(app)}.zip`, (target) => writeZip(app, target, 6)),
    signedProgram,
    /** Not solid, so that each file is packed by itself. */
    nsis: (count) =>
      once(`nsis-${count}.exe`, async (target) => {
        const files = `File "${await programs(count)}/*"`;
        const lines = [
          `OutFile "${target}"`,
          'Section',
          'SetOutPath $INSTDIR',
          files,
          'SectionEnd',
        ];
        await timed('makensis', ['-V1', ...lines.map((line) => `-X${line}`)]);
        await sign(target);
      }),
    /** An installer of about 200 MB, packed by LZMA2, in which each program is a chunk. */
    inno: () =>
      once('inno.exe', async (target) => {
        const cwd = await programs(50, 10 * MB);
        const lines = [
          '[Setup]',
          'AppName=Widget',
          'AppVersion=1.0',
          'DefaultDirName={autopf}\\Widget',
          'Compression=lzma2/fast',
          'OutputDir=.',
          'OutputBaseFilename=inno',
          '[Files]',
          `Source: "Z:${cwd.replaceAll('/', '\\')}\\*"; DestDir: {app}`,
        ];
        fs.writeFileSync(`${target}.iss`, lines.join('\r\n'));
        // innoextract does not read what later versions make.
        await timed('iscc-6.0.5', ['/Q', 'inno.exe.iss'], { cwd: path.dirname(target) });
        await sign(target);
      }),
    msi: (count) =>
      once(`programs-${count}.msi`, async (target) => {
        const cwd = await programs(count, 10 * MB);
        const files = filesIn(cwd).map((name, id) => `<File Id="f${id}" Source="${name}"/>`);
        fs.writeFileSync(
          `${target}.wxs`,
          `<Wix xmlns="http://schemas.microsoft.com/wix/2006/wi">
          <Product Id="*" Name="Widget" Language="1033" Version="1.0.0" Manufacturer="Acme" UpgradeCode="${GUID}">
            <Package InstallerVersion="200" Compressed="yes"/>
            <Media Id="1" Cabinet="files.cab" EmbedCab="yes"/>
            <Directory Id="TARGETDIR" Name="SourceDir">
              <Component Id="Main" Guid="${GUID}">${files.join('')}</Component>
            </Directory>
            <Feature Id="All" Level="1"><ComponentRef Id="Main"/></Feature>
          </Product></Wix>`,
        );
        await timed('wixl', ['-o', target, `${target}.wxs`], { cwd });
        await sign(target);
      }),
    /** A folder of stored zips, each with `each` files of 200 bytes. */
    tinyZips: (count, each) =>
      once(`zips-${count}x${each}`, async (target) => {
        const cwd = fs.mkdtempSync(`${target}-`);
        for (let index = 0; index < each; index++) {
          fs.writeFileSync(path.join(cwd, `${index}.bin`), String(index).padEnd(200));
        }
        await timed('zip', ['-qr0X', `${cwd}.zip`, '.'], { cwd });
        fs.mkdirSync(target);
        for (let index = 0; index < count; index++)
          fs.linkSync(`${cwd}.zip`, `${target}/${index}.zip`);
        await timed('rm', ['-r', cwd, `${cwd}.zip`]);
        fs.copyFileSync(await signedProgram(MB), `${target}/app.exe`);
      }),
    /** Equal programs of one name, and a feed that lists each by its URL. */
    equalPrograms: (count) =>
      once(`equal-${count}`, (target) => {
        const sha256 = createHash('sha256').update(HELLO).digest('hex');
        const feed = Array.from({ length: count }, (_, index) => {
          fs.mkdirSync(`${target}/${index}`, { recursive: true });
          fs.writeFileSync(`${target}/${index}/app.exe`, HELLO);
          return { url: `https://example.com/download/v1/${index}/app.exe`, sha256 };
        });
        fs.writeFileSync(`${target}/feed.json`, JSON.stringify(feed, null, 2));
      }),
    checksums: () => manifest('MD5SUMS', 600_000, (md5, id) => `${md5}  other/${id}.tar.gz\n`),
    yaml: () => manifest('files.yml', 40_000, (md5, id) => `other-${id}.zip: ${md5}\n`),
  };
}
