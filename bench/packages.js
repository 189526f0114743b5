// Large packages, built and signed by independent tools.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { timed } from './harness.js';
import { MB } from './rows.js';

const PART_BYTES = 10 * MB;
const PASSWORD = 'throwaway';
const GUID = '1c9f4e72-8b3d-4a65-b0e1-5d2c7f9a3b44';
const MSIX_PARTS = {
  'AppxManifest.xml': '<Package><Identity Name="Widget" Publisher="CN=Bench"/></Package>',
  'AppxBlockMap.xml': '<BlockMap HashMethod="http://www.w3.org/2001/04/xmlenc#sha256"/>',
  '[Content_Types].xml': `<Types>${'<Default Extension="bin" ContentType="a/b"/>'.repeat(3)}</Types>`,
};

function wixSource(names) {
  const files = names.map(
    (name, index) => `<File Id="f${index}" Name="${name}" Source="${name}"/>`,
  );
  return `<Wix xmlns="http://schemas.microsoft.com/wix/2006/wi">
    <Product Id="*" Name="Widget" Language="1033" Version="1.0.0" Manufacturer="Acme" UpgradeCode="${GUID}">
      <Package InstallerVersion="200" Compressed="yes"/>
      <Media Id="1" Cabinet="files.cab" EmbedCab="yes"/>
      <Directory Id="TARGETDIR" Name="SourceDir">
        <Component Id="Main" Guid="${GUID}">${files.join('')}</Component>
      </Directory>
      <Feature Id="All" Level="1"><ComponentRef Id="Main"/></Feature>
    </Product></Wix>`;
}

export async function packagesIn({ once, signedProgram }) {
  const keys = await once('keys', async (cwd) => {
    fs.mkdirSync(cwd);
    const script = `openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=Bench -addext extendedKeyUsage=codeSigning -days 3650 -keyout key -out certificate &&
      openssl pkcs12 -export -name signer -inkey key -in certificate -passout pass:${PASSWORD} -out store`;
    await timed('sh', ['-c', script], { cwd });
  });
  const certificate = path.join(keys, 'certificate');
  const keyStore = ['-keystore', path.join(keys, 'store'), '-storepass', PASSWORD];
  const data = await once('packed.bin', (target) =>
    fs.writeFileSync(target, randomBytes(PART_BYTES)),
  );

  /** Runs `build` in a folder that holds `count` copies of `part`. It leaves `unsigned` there. */
  const signed = (name, part, count, build, sign) =>
    once(name, async (target) => {
      const cwd = fs.mkdtempSync(`${target}-`);
      const names = Array.from({ length: count }, (_, index) => index + path.extname(part));
      for (const each of names) fs.linkSync(part, path.join(cwd, each));
      await build(cwd, names);
      await sign(path.join(cwd, 'unsigned.out'), target);
      fs.rmSync(cwd, { recursive: true });
    });
  const withAuthenticode = (file, target) =>
    timed('osslsigncode', [
      'sign',
      '-certs',
      certificate,
      '-key',
      path.join(keys, 'key'),
      '-in',
      file,
      '-out',
      target,
    ]);
  const withJarsigner = (file, target) =>
    timed('jarsigner', [...keyStore, '-signedjar', target, file, 'signer']);

  const zip = (parts) => (cwd, names) => {
    for (const [name, text] of Object.entries(parts)) fs.writeFileSync(path.join(cwd, name), text);
    return timed(
      'zip',
      ['-qX', '-nw', '-n', '.bin', 'unsigned.out', ...names, ...Object.keys(parts)],
      { cwd },
    );
  };
  const wixl = (cwd, names) => {
    fs.writeFileSync(path.join(cwd, 'setup.wxs'), wixSource(names));
    return timed('wixl', ['-o', 'unsigned.out', 'setup.wxs'], { cwd });
  };

  return {
    authenticodeJudge: [
      'osslsigncode',
      'verify',
      '-ignore-cdp',
      '-ignore-crl',
      '-CAfile',
      certificate,
      '-in',
    ],
    jarJudge: ['jarsigner', '-verify', '-strict', ...keyStore],
    msix: (size) =>
      signed(`${size}.msix`, data, size / PART_BYTES, zip(MSIX_PARTS), withAuthenticode),
    jar: (size) => signed(`${size}.jar`, data, size / PART_BYTES, zip({}), withJarsigner),
    msi: (size) => signed(`${size}.msi`, data, size / PART_BYTES, wixl, withAuthenticode),
    /** Its programs deflate to half. */
    msiOfPrograms: async (size) =>
      signed(
        `programs-${size}.msi`,
        await signedProgram(PART_BYTES),
        (2 * size) / PART_BYTES,
        wixl,
        withAuthenticode,
      ),
  };
}
