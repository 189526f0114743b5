// Installers and archives that hold given files, each a map from path to content.
import { build, unsignedCab, unsignedMsi } from '../../sandbox/unsigned.js';
import { HELLO } from '../../support/folders.js';
import { sign } from './authenticode.js';
import { CHECKSUM_AT, TABLE_ENTRY_AT, tableStart } from './programs.js';

export { unsignedCab, unsignedMsi };

/** `files` with a signature on each program and script, as deep signing leaves them. */
export function withSignedPrograms(files, options?) {
  const signed = Object.entries(files).map(([name, content]) => {
    const [extension] = /\.(exe|dll|ps1)$/.exec(name) ?? [];
    return [name, extension ? sign(`inner${extension}`, content, options) : content];
  });
  return Object.fromEntries(signed);
}

export const signMsi = (msi, options?) => sign('a.msi', msi, options);
export const signCab = (cab, options?) => sign('a.cab', cab, options);

/** `msi` after msibuild has run with `args`, in a folder that holds `files`. */
export function editedMsi(msi, args, files = {}) {
  return build({ ...files, 'built.out': msi }, 'msibuild', ['built.out', ...args]);
}

/** An MSI from `unsignedMsi` with a new cabinet, and tables to match. `files` keep their order. */
export function repackedMsi(msi, files) {
  const keyed = Object.values(files).map((content, index) => [`file${index}`, content]);
  const queries = keyed.flatMap(([key, content]) => [
    '-q',
    `UPDATE File SET FileSize = ${Buffer.byteLength(content)} WHERE File = '${key}'`,
  ]);
  const cabinet = { 'files.cab': unsignedCab(Object.fromEntries(keyed)) };
  const withCabinet = editedMsi(msi, ['-a', 'files.cab', 'files.cab'], cabinet);
  return editedMsi(withCabinet, [...queries, '-q', 'DELETE FROM MsiFileHash']);
}

/** What the service makes of `msi`, which holds `files`: both it and its programs are signed. */
export function deepSignedMsi(msi, files, options?) {
  return signMsi(repackedMsi(msi, withSignedPrograms(files, options)), options);
}

/** A cabinet with one file of up to 32 KiB, in an LZX block of the uncompressed type. */
export function lzxCab(name, content) {
  const stored = unsignedCab({ [name]: content }, { compress: false });
  const blockAt = stored.readUInt32LE(36);
  const size = Buffer.byteLength(content);
  const header = Buffer.alloc(8 + 16);
  header.writeUInt16LE(16 + size + (size % 2), 4);
  header.writeUInt16LE(size, 6);
  // A zero bit, the type in 3 bits and the size in 24, and then three initial match offsets.
  header.writeUInt16LE(0x3000 | (size >> 12), 8);
  header.writeUInt16LE((size << 4) & 0xffff, 10);
  for (const at of [12, 16, 20]) header.writeUInt32LE(1, at);
  const parts = [stored.subarray(0, blockAt), header, Buffer.from(content), Buffer.alloc(size % 2)];
  const cabinet = Buffer.concat(parts);
  cabinet.writeUInt32LE(cabinet.length, 8);
  cabinet.writeUInt16LE(0x0f03, 42);
  return cabinet;
}

export function sevenZip(files, flags = []) {
  return build(files, '7zz', [
    'a',
    '-t7z',
    '-spd',
    ...flags,
    '--',
    'built.out',
    ...Object.keys(files),
  ]);
}

export function nsisInstaller(files, { compressor = 'zlib', lines = [] } = {}) {
  const installs = Object.keys(files).flatMap((name) => [
    `SetOutPath "${['$INSTDIR', ...name.split('/').slice(0, -1)].join('\\')}"`,
    `File "${name}"`,
  ]);
  const script = [
    'OutFile built.out',
    `SetCompressor ${compressor}`,
    'Section',
    ...installs,
    'SectionEnd',
    ...lines,
  ];
  return build({ ...files, 'setup.nsi': script.join('\n') }, 'makensis', ['setup.nsi']);
}

/**
 * An unsigned file with the layout of a WiX Burn bundle, which installs `packages`. It is no
 * working installer. With `signsEngine`, the engine is signed before the packages are attached.
 */
export function burnBundle(packages, { ux = {}, signsEngine = false } = {}) {
  const cabinetOf = (files, prefix, more = {}) => {
    const keyed = Object.values(files).map((content, index) => [prefix + index, content]);
    return unsignedCab({ ...more, ...Object.fromEntries(keyed) });
  };
  const payloads = (files, prefix) =>
    Object.keys(files)
      .map((name, index) => `<Payload FilePath="${name}" SourcePath="${prefix}${index}"/>`)
      .join('');
  const manifest = `<BurnManifest><UX>${payloads(ux, 'u')}</UX>${payloads(packages, 'a')}</BurnManifest>`;
  const uxCabinet = cabinetOf(ux, 'u', { 0: manifest });
  const attached = cabinetOf(packages, 'a');

  // The demo program's last section stands in for .wixburn.
  const stub = Buffer.from(HELLO);
  const sectionAt = stub.readUInt32LE(60) + 24 + 0xf0 + 2 * 40;
  const dataAt = stub.readUInt32LE(sectionAt + 20);
  stub.write('.wixburn', sectionAt);
  const fields = {
    0: 0x00f14300,
    4: 2,
    24: stub.length,
    40: 1,
    44: 2,
    48: uxCabinet.length,
    52: attached.length,
  };
  stub.fill(0, dataAt, dataAt + 56);
  for (const [at, value] of Object.entries(fields)) stub.writeUInt32LE(value, dataAt + Number(at));
  if (!signsEngine) return Buffer.concat([stub, uxCabinet, attached]);

  // Attaching moves the engine's checksum and the place of its signature into the section.
  const engine = sign('engine.exe', Buffer.concat([stub, uxCabinet]));
  engine.writeUInt32LE(engine.readUInt32LE(CHECKSUM_AT), dataAt + 28);
  engine.writeUInt32LE(tableStart(engine), dataAt + 32);
  engine.writeUInt32LE(engine.length - tableStart(engine), dataAt + 36);
  engine.fill(0, TABLE_ENTRY_AT, TABLE_ENTRY_AT + 8);
  return Buffer.concat([engine, attached]);
}

export function tarOf(files, ...flags) {
  return build(files, 'tar', [...flags, '-cf', 'built.out', ...Object.keys(files)]);
}
