// Unsigned files of each format, built with wixl, gcab, jar and zip.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { folderWith, HELLO } from '../support/folders.js';
import { digest } from '../support/signed.js';

const PAYLOAD = { 'app.exe': HELLO };
const CONTENT_TYPES = (extensions) =>
  `<?xml version="1.0" encoding="UTF-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">${extensions
    .map((name) => `<Default Extension="${name}" ContentType="application/octet-stream"/>`)
    .join('')}</Types>`;

/** Runs a tool in a folder that holds `files`, and returns the `built.out` that it writes. */
function build(files, tool, args) {
  const cwd = folderWith(files);
  execFileSync(tool, args, { cwd, stdio: 'pipe' });
  return fs.readFileSync(path.join(cwd, 'built.out'));
}

function zipped(files, flags = []) {
  return build(files, 'zip', ['-qX', '-nw', ...flags, 'built.out', ...Object.keys(files)]);
}

export function unsignedMsi(files = PAYLOAD) {
  const elements = Object.keys(files).map(
    (name, index) => `<File Id="file${index}" Name="${name}" Source="${name}"/>`,
  );
  const source = `<Wix xmlns="http://schemas.microsoft.com/wix/2006/wi">
    <Product Id="*" Name="Widget" Language="1033" Version="1.0.0" Manufacturer="Acme"
        UpgradeCode="7d0b5a3e-52c4-4f0e-9c53-0a6f1b7e2d11">
      <Package InstallerVersion="200" Compressed="yes"/>
      <Media Id="1" Cabinet="files.cab" EmbedCab="yes"/>
      <Directory Id="TARGETDIR" Name="SourceDir">
        <Component Id="Main" Guid="1c9f4e72-8b3d-4a65-b0e1-5d2c7f9a3b44">${elements.join('')}</Component>
      </Directory>
      <Feature Id="All" Level="1"><ComponentRef Id="Main"/></Feature>
    </Product></Wix>`;
  return build({ ...files, 'setup.wxs': source }, 'wixl', ['-o', 'built.out', 'setup.wxs']);
}

export function unsignedCab(files = PAYLOAD) {
  return build(files, 'gcab', ['-cz', 'built.out', ...Object.keys(files)]);
}

export function unsignedJar(files = { 'a/Main.class': 'code' }, manifest = 'Main-Class: a.Main\n') {
  const args = ['cfm', 'built.out', 'manifest.txt', ...Object.keys(files)];
  return build({ ...files, 'manifest.txt': manifest }, 'jar', args);
}

export function unsignedNuGet(files = { 'lib/net8.0/Widget.dll': HELLO }) {
  return zipped({
    'Widget.nuspec': `<package xmlns="http://schemas.microsoft.com/packaging/2013/05/nuspec.xsd">
      <metadata><id>Widget</id><version>1.0.0</version><authors>Acme</authors>
      <description>A widget.</description></metadata></package>`,
    ...files,
    '[Content_Types].xml': CONTENT_TYPES(['dll', 'nuspec']),
  });
}

/** The block map of stored files. */
function blockMap(files) {
  const elements = Object.entries(files).map(([name, text]) => {
    const content = Buffer.from(text);
    let blocks = '';
    for (let at = 0; at < content.length; at += 65_536) {
      blocks += `<Block Hash="${digest(content.subarray(at, at + 65_536), 'sha256', 'base64')}"/>`;
    }
    const windowsName = decodeURIComponent(name).replaceAll('/', '\\');
    return `<File Name="${windowsName}" Size="${content.length}" LfhSize="${30 + name.length}">${blocks}</File>`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<BlockMap xmlns="http://schemas.microsoft.com/appx/2010/blockmap" HashMethod="http://www.w3.org/2001/04/xmlenc#sha256">${elements.join('')}</BlockMap>`;
}

/** With `compress`, the block map lacks the compressed sizes, which only Windows would miss. */
export function unsignedMsix(files = PAYLOAD, { publisher = 'CN=Acme', compress = false } = {}) {
  const mapped = {
    ...files,
    'AppxManifest.xml': `<Package xmlns="http://schemas.microsoft.com/appx/manifest/foundation/windows10">
      <Identity Name="Widget" Publisher="${publisher}" Version="1.0.0.0"/></Package>`,
  };
  const records = {
    'AppxBlockMap.xml': blockMap(mapped),
    '[Content_Types].xml': CONTENT_TYPES(['exe', 'xml']),
  };
  return zipped({ ...mapped, ...records }, compress ? [] : ['-0']);
}

/** `packages` maps a file name to an MSIX package. */
export function unsignedMsixBundle(packages = { 'x64.msix': unsignedMsix() }) {
  let offset = 0;
  const elements = Object.entries(packages).map(([name, { length }]) => {
    offset += 30 + name.length + length;
    return `<Package FileName="${name}" Offset="${offset - length}" Size="${length}"/>`;
  });
  const mapped = {
    'AppxMetadata/AppxBundleManifest.xml': `<Bundle xmlns="http://schemas.microsoft.com/appx/2013/bundle">
      <Identity Name="Widget" Publisher="CN=Acme" Version="1.0.0.0"/>
      <Packages>${elements.join('')}</Packages></Bundle>`,
  };
  const records = {
    'AppxBlockMap.xml': blockMap(mapped),
    '[Content_Types].xml': CONTENT_TYPES(['msix', 'xml']),
  };
  return zipped({ ...packages, ...mapped, ...records }, ['-0']);
}
