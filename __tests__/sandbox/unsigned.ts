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
export function build(files, tool, args) {
  const cwd = folderWith(files);
  execFileSync(tool, args, { cwd, stdio: 'pipe' });
  return fs.readFileSync(path.join(cwd, 'built.out'));
}

export function zipped(files, flags = []) {
  return build(files, 'zip', ['-qX', '-nw', ...flags, 'built.out', ...Object.keys(files)]);
}

/** A name may have folders. The key of each file is `file<its index>`. */
export function unsignedMsi(files = PAYLOAD, { arch = 'x86', isEmbedded = true } = {}) {
  const names = Object.keys(files);
  const components = names.map((name, index) => {
    const guid = `1c9f4e72-8b3d-4a65-b0e1-${String(index).padStart(12, '0')}`;
    const file = `<File Id="file${index}" Name="${path.basename(name)}" Source="${name}"/>`;
    let element = `<Component Id="part${index}" Guid="${guid}">${file}</Component>`;
    for (const [depth, folder] of name.split('/').slice(0, -1).reverse().entries()) {
      element = `<Directory Id="folder${index}_${depth}" Name="${folder}">${element}</Directory>`;
    }
    return element;
  });
  const references = names.map((_, index) => `<ComponentRef Id="part${index}"/>`);
  const source = `<Wix xmlns="http://schemas.microsoft.com/wix/2006/wi">
    <Product Id="5b2e8c14-6a7f-4d39-9e02-c3f1a4d7b860" Name="Widget" Language="1033" Version="1.0.0"
        Manufacturer="Acme" UpgradeCode="7d0b5a3e-52c4-4f0e-9c53-0a6f1b7e2d11">
      <Package InstallerVersion="200" Compressed="yes"/>
      <Media Id="1" Cabinet="files.cab" EmbedCab="${isEmbedded ? 'yes' : 'no'}"/>
      <Directory Id="TARGETDIR" Name="SourceDir">${components.join('')}</Directory>
      <Feature Id="All" Level="1">${references.join('')}</Feature>
    </Product></Wix>`;
  const args = ['--arch', arch, '-o', 'built.out', 'setup.wxs'];
  return build({ ...files, 'setup.wxs': source }, 'wixl', args);
}

export function unsignedCab(files = PAYLOAD, { compress = true } = {}) {
  return build(files, 'gcab', [compress ? '-cz' : '-c', 'built.out', ...Object.keys(files)]);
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

/** osslsigncode deflates the content types anew, but would leave them marked as stored. */
function storedButForTypes(files) {
  const { '[Content_Types].xml': types, ...others } = files;
  const parts = { 'built.out': zipped(others, ['-0']), '[Content_Types].xml': types };
  return build(parts, 'zip', ['-qX', '-nw', 'built.out', '[Content_Types].xml']);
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
  return (compress ? zipped : storedButForTypes)({ ...mapped, ...records });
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
  return storedButForTypes({ ...packages, ...mapped, ...records });
}
