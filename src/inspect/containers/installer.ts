// What a Windows program carries in its resources and after its last section: an installer's files,
// or a launcher's.
import { writeSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { readAt, withFile, type NamedFile } from '../../base/files/content.js';
import { normalizeName } from '../../base/files/paths.js';
import type { UnpackContext } from '../formats/format.js';
import { readHead, sliceBytes, type Reader } from '../reader.js';
import { createBrokenError, createUncheckedError, type Defect } from '../verdict.js';
import { listAllElements, readXml } from '../xml-document.js';
import { findAppendedZip, JAR_MANIFEST, openAppendedArchive } from './archive.js';
import { openCabinet } from './cabinet.js';
import { openDotNetBundle } from './dotnet-bundle.js';
import { saveProgramsAndArchives } from './entries.js';
import { createUnknownInnoError, INNO_TABLE, openInnoSetup } from './inno-setup.js';
import {
  findContentEnd,
  listDataResources,
  readLayout,
  readSections,
  type PeLayout,
  type Resource,
  type Section,
} from './pe-image.js';
import { unpackWithSevenZip } from './seven-zip.js';
import { findEntry, readPart, withZip, type Zip } from './zip.js';

const NSIS_MARK = '\xef\xbe\xad\xdeNullsoftInst';
const INNO_MARKS = ['zlb\x1a', 'idska32\x1a', 'Inno Setup Setup Data'];
/** Inno's setup program holds this helper of its own, which no user can have signed. */
const INNO_HELPER = /^RCDATA\/HELPER_EXE_(AMD64|ARM64|IA64)$/;
/** NSIS starts at the next multiple of 512. */
const MARKS_WITHIN_BYTES = 1024;

const NSIS_HEADER_BYTES = 28;
const NSIS_HAS_NO_CRC = 4;
/** NSIS leaves the program's header out of its CRC, so that signing does no harm. */
const NSIS_CRC_FROM = 512;
const PYINSTALLER_MARK = Buffer.from('4d45490c0b0a0b0e', 'hex');
const PYINSTALLER_TAIL_BYTES = 4096;
/** The loader reads sections in whole sectors, and forgives a last one that is not filled. */
const SECTOR_BYTES = 512;

/** What follows a program's last section, without the signature. */
interface Overlay {
  layout: PeLayout;
  sections: Section[];
  bundle: BurnBundle | undefined;
  start: number;
  end: number;
  /** Its first bytes, as Latin-1. */
  head: string;
}

async function readPayload(reader: Reader): Promise<Overlay> {
  const layout = await readLayout(reader);
  const sections = await readSections(reader, layout);
  const start = sections.reduce((last, { range }) => Math.max(last, range[1]), 0);
  const end = findContentEnd(reader, layout);
  const head =
    start < end ? await reader.read(start, Math.min(end - start, MARKS_WITHIN_BYTES)) : '';
  return {
    layout,
    sections,
    bundle: await readBundle(reader, sections),
    start,
    end,
    head: head.toString('latin1'),
  };
}

/** Returns the files in an installer or a launcher, or undefined for a program that holds none. */
export async function openInstaller(
  reader: Reader,
  unpacking: UnpackContext,
): Promise<NamedFile[] | undefined> {
  const resources = await listDataResources(reader);
  const innoTable = resources.find(({ name }) => name === INNO_TABLE);
  const ofInno = innoTable && (await openInnoSetup(reader, innoTable.content, unpacking));
  if (ofInno) return ofInno;
  const appended = await openOverlay(reader, unpacking);
  const others = resources.filter(({ name }) => !INNO_HELPER.test(name));
  const embedded = await openResources(others, unpacking);
  return embedded.length > 0 ? [...(appended ?? []), ...embedded] : appended;
}

/** Drivers' co-installers carry a Windows update, whose thousands of files only Microsoft can sign. */
const WINDOWS_UPDATE_INDEX = 'WSUSSCAN.cab';

async function openResources(
  resources: readonly Resource[],
  unpacking: UnpackContext,
): Promise<NamedFile[]> {
  const files: NamedFile[][] = [];
  for (const resource of resources) {
    const { name, content } = resource;
    // Nothing checks the signature of such a cabinet, so only its files count.
    if ((await readHead(content, 4)).toString('latin1') === 'MSCF') {
      const members = await openCabinet(content, unpacking);
      if (members.some((member) => member.name === WINDOWS_UPDATE_INDEX)) continue;
      files.push(members.map((member) => ({ ...member, name: `${name}/${member.name}` })));
    } else {
      files.push(await saveProgramsAndArchives([resource], unpacking));
    }
  }
  return files.flat();
}

/** Go and MinGW keep symbols after the sections, which are no files. */
async function openOverlay(
  reader: Reader,
  unpacking: UnpackContext,
): Promise<NamedFile[] | undefined> {
  const payload = await readPayload(reader);
  const { bundle, head, start, end } = payload;
  if (bundle) return openBundle(reader, bundle, end, unpacking);
  if (head === '') return undefined;
  if (head.includes(NSIS_MARK)) return openNsis(reader, payload.layout, unpacking);
  if (INNO_MARKS.some((mark) => head.startsWith(mark))) throw createUnknownInnoError();
  if (await isPyInstallerFile(reader, payload)) {
    throw createUncheckedError(
      'it is a one-file program of PyInstaller, which signstep cannot open',
    );
  }
  const libraries = await openDotNetBundle(reader, payload.sections, unpacking);
  if (libraries) return libraries.length > 0 ? libraries : undefined;
  return openAppendedArchive(reader, [start, end], unpacking);
}

/** PyInstaller's folder builds have this archive too, with nothing but Python code in it. */
async function isPyInstallerFile(reader: Reader, { start, end }: Overlay): Promise<boolean> {
  const tailStart = Math.max(end - PYINSTALLER_TAIL_BYTES, start);
  const tail = await reader.read(tailStart, end - tailStart);
  const at = tail.lastIndexOf(PYINSTALLER_MARK);
  if (at === -1) return false;
  // The list of files stands before the mark. A list too long for the tail has libraries in it.
  const listBytes = at + 20 <= tail.length ? tail.readUInt32BE(at + 16) : 0;
  if (listBytes === 0 || listBytes > at) return true;
  return /\.(dll|pyd|exe)\0/i.test(tail.toString('latin1', at - listBytes, at));
}

export async function findDefects(reader: Reader): Promise<Defect[]> {
  const payload = await readPayload(reader);
  const { bundle, head, start, end } = payload;
  const damage =
    start > reader.size + SECTOR_BYTES
      ? 'it is cut short'
      : await checkNsisIntegrity(reader, payload);
  if (damage) {
    const text = `${damage}. Build it again, and change nothing in it afterwards.`;
    return [{ text, comesWithSigning: false }];
  }
  // Without attached packages, the file is the engine, and its signature is the engine's.
  if (bundle && hasPackages(bundle, end) && bundle.signedEngineEnd === undefined) {
    const text =
      'it is a WiX Burn bundle whose engine is not signed. Detach the engine, sign it and attach it again before you sign the bundle.';
    return [{ text, comesWithSigning: true }];
  }
  const zip = head === '' ? undefined : await findAppendedZip(reader, [start, end]);
  if (zip && zip[1] <= end && (await withZip(reader, hasMainClass, zip))) {
    const text =
      "Java does not find an appended JAR once a signature follows it. Ship the JAR beside the launcher, as launch4j's dontWrapJar does.";
    return [{ text, comesWithSigning: true }];
  }
  return [];
}

/** Only `java -jar` needs the JAR to end the file. One without a main class runs by its class path. */
async function hasMainClass(zip: Zip): Promise<boolean> {
  const manifest = findEntry(zip, JAR_MANIFEST);
  return !!manifest && /^Main-Class:/im.test((await readPart(zip, manifest)).toString());
}

/** What the installer's own check at its start would find, as a clause. */
async function checkNsisIntegrity(
  reader: Reader,
  { head, start, end }: Overlay,
): Promise<string | undefined> {
  const markAt = head.indexOf(NSIS_MARK);
  if (markAt === -1) return undefined;
  const headerAt = start + markAt - 4;
  const cutShort = 'it is an NSIS installer that is cut short';
  if (headerAt + NSIS_HEADER_BYTES > end) return cutShort;
  const header = await reader.read(headerAt, NSIS_HEADER_BYTES);
  const dataEnd = headerAt + header.readUInt32LE(24);
  if (dataEnd > end) return cutShort;
  if (header.readUInt32LE(0) & NSIS_HAS_NO_CRC) return undefined;
  let crc = 0;
  for await (const chunk of reader.stream([[NSIS_CRC_FROM, dataEnd - 4]])) crc = crc32(chunk, crc);
  const stated = (await reader.read(dataEnd - 4, 4)).readUInt32LE();
  return crc === stated ? undefined : 'it is an NSIS installer that fails its own CRC check';
}

/**
 * An uninstaller that was not signed by itself is made from the installer's own header, which points
 * to the installer's signature. That pointer is cleared, so that it counts as unsigned, not broken.
 */
async function openNsis(
  reader: Reader,
  layout: PeLayout,
  unpacking: UnpackContext,
): Promise<NamedFile[]> {
  const files = await unpackWithSevenZip(reader.path, 'nsis', unpacking);
  const [, pointer] = layout.unsignedFields;
  if (!pointer || !layout.certificateTable) return files;
  const [start, end] = pointer;
  const header = await reader.read(0, end);
  for (const { path } of files) {
    await withFile(path, 'r+', (file) => {
      if (!readAt(file, 0, end).equals(header)) return;
      writeSync(file, Buffer.alloc(end - start), 0, end - start, start);
    });
  }
  return files;
}

// A WiX Burn bundle is an engine (a program, then a cabinet with the user interface), which the
// cabinets with the packages follow. The section `.wixburn` says where each is.

const BURN_MARK = 0x00f14300;
const VERSION = 2;
const SIZES_AT = 48;
/** Signing pads a program to a multiple of this. */
const SIGNATURE_ALIGNMENT = 8;
/**
 * The manifest is in the first cabinet. The other files have names as short, and it lists their
 * real ones.
 */
const MANIFEST = '0';

export interface BurnBundle {
  stubBytes: number;
  /** Where the engine's own signature ends, if it was signed before the packages were attached. */
  signedEngineEnd: number | undefined;
  cabinetSizes: number[];
}

async function readBundle(reader: Reader, sections: Section[]): Promise<BurnBundle | undefined> {
  const section = sections.find(({ name }) => name === '.wixburn');
  if (!section) return undefined;
  const [start, end] = section.range;
  const data = await reader.read(start, Math.min(end - start, 4096));
  if (
    data.length < SIZES_AT ||
    data.readUInt32LE(0) !== BURN_MARK ||
    data.readUInt32LE(4) !== VERSION
  ) {
    throw createUncheckedError('it is a Burn bundle of a version that is not supported');
  }
  const count = data.readUInt32LE(44);
  if (SIZES_AT + count * 4 > data.length) throw createBrokenError("the bundle's header is damaged");
  const signatureBytes = data.readUInt32LE(36);
  return {
    stubBytes: data.readUInt32LE(24),
    signedEngineEnd: signatureBytes > 0 ? data.readUInt32LE(32) + signatureBytes : undefined,
    cabinetSizes: Array.from({ length: count }, (_, index) =>
      data.readUInt32LE(SIZES_AT + index * 4),
    ),
  };
}

function findEngineEnd({ signedEngineEnd, stubBytes, cabinetSizes }: BurnBundle): number {
  return signedEngineEnd ?? stubBytes + (cabinetSizes[0] ?? 0);
}

/** An engine that was detached for signing still lists the cabinets, but ends before them. */
function hasPackages(bundle: BurnBundle, contentEnd: number): boolean {
  const isDetached = contentEnd < findEngineEnd(bundle) + SIGNATURE_ALIGNMENT;
  return bundle.cabinetSizes.length > 1 && !isDetached;
}

/** Returns the attached packages, and under `UX/` the files of the user interface. */
async function openBundle(
  reader: Reader,
  bundle: BurnBundle,
  contentEnd: number,
  unpacking: UnpackContext,
): Promise<NamedFile[]> {
  const [interfaceBytes, ...attachedSizes] = bundle.cabinetSizes;
  if (interfaceBytes === undefined) return [];
  const openAt = (start: number, size: number): Promise<NamedFile[]> =>
    openCabinet(sliceBytes(reader, [[start, start + size]]), unpacking);

  let files = await openAt(bundle.stubBytes, interfaceBytes);
  const manifest = files.find(({ name }) => name === MANIFEST);
  if (!manifest) throw createUncheckedError('it is a Burn bundle without a manifest');
  let start = findEngineEnd(bundle);
  for (const size of hasPackages(bundle, contentEnd) ? attachedSizes : []) {
    files = files.concat(await openAt(start, size));
    start += size;
  }

  const paths = new Map<string | null, string>();
  for (const element of listAllElements(readXml(await readFile(manifest.path)))) {
    const path = element.getAttribute('FilePath');
    if (element.localName !== 'Payload' || !path) continue;
    const folder = element.parentNode?.localName === 'UX' ? 'UX/' : '';
    paths.set(element.getAttribute('SourcePath'), normalizeName(folder + path));
  }
  return files
    .filter((file) => file !== manifest)
    .map((file) => ({ ...file, name: paths.get(file.name) ?? file.name }));
}
