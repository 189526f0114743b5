import { createHash, randomFillSync } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import yazl from 'yazl';
import { filesIn } from './files.js';
import { timed } from './harness.js';
import { MB } from './rows.js';

export const CLI = path.resolve('dist/cli/index.js');
const HELLO = fs.readFileSync('demo/hello.exe');
const APP_FILES = 930;

/** Content that deflates to about half, as programs do. */
function* content(size, head = Buffer.alloc(0)) {
  yield head;
  for (let left = size; left > 0; left -= 1 << 20) {
    const chunk = randomFillSync(Buffer.alloc(Math.min(left, 1 << 20)));
    for (let at = 0; at + 512 <= chunk.length; at += 512) chunk.copyWithin(at + 256, at, at + 256);
    yield chunk;
  }
}

/** A program that is filled with a part of Node's own, which deflates as slowly as real code. */
function realisticProgram(code, size) {
  const start = Math.floor(Math.random() * (code.length - size));
  return Buffer.concat([HELLO, code.subarray(start, start + size)]);
}

const write = (target, chunks) => pipeline(chunks, fs.createWriteStream(target));
const sign = (...args) => timed(process.execPath, [CLI, 'sign', ...args, '--via', 'sandbox']);

async function writeZip(target, folder, compressionLevel) {
  const zip = new yazl.ZipFile();
  for (const name of filesIn(folder))
    zip.addFile(path.join(folder, name), name, { compressionLevel });
  zip.end();
  await write(target, zip.outputStream);
}

/** Each fixture is made when it is first asked for. `givenApp` takes the generated app's place. */
export function fixturesIn(folder, givenApp) {
  async function once(name, make) {
    const target = path.join(folder, name);
    if (!fs.existsSync(target)) {
      const part = path.join(folder, `part-${name}`);
      fs.rmSync(part, { recursive: true, force: true });
      await make(part);
      fs.renameSync(part, target);
    }
    return target;
  }

  /** A folder of `count` files, for each of which `make` gives a name and chunks. */
  const folderOf = (name, count, make) =>
    once(name, async (target) => {
      fs.mkdirSync(target);
      for (let index = 0; index < count; index++) {
        const [file, chunks] = make(index);
        await write(path.join(target, file), chunks);
      }
    });
  const tree = (count, size) =>
    folderOf(`tree-${count}x${size}`, count, (index) => [`${index}.bin`, content(size)]);
  const programs = (count) =>
    folderOf(`programs-${count}`, count, (index) => [`${index}.exe`, content(1000, HELLO)]);
  const program = (size) =>
    once(`program-${size}.exe`, (target) => write(target, content(size, HELLO)));

  /** Like PowerShell's: 280 MB of libraries that their vendor has signed, most of them small. */
  async function generateApp(target, code) {
    fs.mkdirSync(target);
    for (let rank = 1; rank <= APP_FILES; rank++) {
      const size = Math.round((26 * MB) / rank ** 0.9);
      fs.writeFileSync(path.join(target, `${rank}.dll`), realisticProgram(code, size));
    }
    await sign(target);
  }

  return {
    once,
    tree,
    programs,
    file: async (size) => path.join(await tree(1, size), '0.bin'),
    /** It takes no room on the disk. */
    sparse: (size) =>
      once(`sparse-${size}.bin`, (target) => {
        fs.writeFileSync(target, '');
        fs.truncateSync(target, size);
      }),
    zip: (count, size) =>
      once(`tree-${count}x${size}.zip`, async (target) =>
        writeZip(target, await tree(count, size), 1),
      ),
    signedProgram: (size) =>
      once(`signed-${size}.exe`, async (target) => {
        fs.copyFileSync(await program(size), target);
        await sign(target);
      }),
    async copies(count, size) {
      const bytes = fs.readFileSync(await program(size));
      return folderOf(`copies-${count}x${size}`, count, (index) => [`${index}.exe`, [bytes]]);
    },
    withSidecars: (count) =>
      once(`sidecars-${count}`, async (target) => {
        fs.cpSync(await programs(count), target, { recursive: true });
        for (const name of filesIn(target)) {
          const file = path.join(target, name);
          const hash = createHash('sha256').update(fs.readFileSync(file)).digest('hex');
          fs.writeFileSync(`${file}.sha256`, `${hash}  ${name}\n`);
        }
      }),
    /** With two unsigned programs added. */
    app: () =>
      once(givenApp ? `app-${path.basename(givenApp)}` : 'app', async (target) => {
        const code = fs.readFileSync(process.execPath);
        if (givenApp) fs.cpSync(givenApp, target, { recursive: true });
        else await generateApp(target, code);
        for (const name of ['bench-app.exe', 'bench-helper.exe']) {
          fs.writeFileSync(path.join(target, name), realisticProgram(code, MB));
        }
      }),
    /** What a service returns for `app`: its unsigned programs signed, at zlib's default level. */
    signedZip: (app) =>
      once(`signed-${path.basename(app)}.zip`, async (target) => {
        const copy = fs.mkdtempSync(`${target}-`);
        fs.cpSync(app, copy, { recursive: true });
        await sign(path.join(copy, '**/*.exe'), '--already-signed', 'skip');
        await writeZip(target, copy, 6);
        fs.rmSync(copy, { recursive: true });
      }),
  };
}
