// A WiX Burn bundle is an engine (a program, then a cabinet with the user interface), which the
// cabinets with the packages follow. The section `.wixburn` says where each is.
import { readFile } from 'node:fs/promises';
import type { NamedFile } from '../../../base/files/content.js';
import { tidyName } from '../../../base/files/names.js';
import { openCabinet } from '../cab/open.js';
import { partOf } from '../content.js';
import type { Unpacking } from '../format.js';
import { elementsOf } from '../manifest-xml.js';
import { broken, notChecked } from '../problem.js';
import type { Reader } from '../reader.js';
import type { Section } from './layout.js';

const MARK = 0x00f14300;
const VERSION = 2;
const SIZES_AT = 48;
/** In the first cabinet. The other files have names as short, and it has their real ones. */
const MANIFEST = '0';

export interface Bundle {
  stubBytes: number;
  /** Where the engine's own signature ends, if it was signed before the packages were attached. */
  signedEngineEnd: number | undefined;
  cabinetSizes: number[];
}

export async function readBundle(reader: Reader, sections: Section[]): Promise<Bundle | undefined> {
  const section = sections.find(({ name }) => name === '.wixburn');
  if (!section) return undefined;
  const [start, end] = section.range;
  const data = await reader.read(start, Math.min(end - start, 4096));
  if (data.length < SIZES_AT || data.readUInt32LE(0) !== MARK || data.readUInt32LE(4) !== VERSION) {
    throw notChecked('it is a Burn bundle of a version that is not supported');
  }
  const count = data.readUInt32LE(44);
  if (SIZES_AT + count * 4 > data.length) throw broken("the bundle's header is damaged");
  const signatureBytes = data.readUInt32LE(36);
  return {
    stubBytes: data.readUInt32LE(24),
    signedEngineEnd: signatureBytes > 0 ? data.readUInt32LE(32) + signatureBytes : undefined,
    cabinetSizes: Array.from({ length: count }, (_, index) =>
      data.readUInt32LE(SIZES_AT + index * 4),
    ),
  };
}

/** Without attached packages, the file is the engine, and its signature is the engine's. */
export function hasUnsignedEngine({ cabinetSizes, signedEngineEnd }: Bundle): boolean {
  return cabinetSizes.length > 1 && signedEngineEnd === undefined;
}

/** The attached packages, and under `UX/` the files of the user interface. */
export async function openBundle(
  reader: Reader,
  bundle: Bundle,
  unpacking: Unpacking,
): Promise<NamedFile[]> {
  const [interfaceBytes, ...attachedSizes] = bundle.cabinetSizes;
  if (interfaceBytes === undefined) return [];
  const openAt = async (start: number, size: number): Promise<NamedFile[]> => {
    // An engine that was detached for signing still lists the cabinets.
    if (start + size > reader.size) throw notChecked('it is a Burn bundle without its cabinets');
    // The files' real names are not known yet, and the manifest is needed in any case.
    return openCabinet(partOf(reader, [[start, start + size]]), { ...unpacking, wants: undefined });
  };

  let files = await openAt(bundle.stubBytes, interfaceBytes);
  const manifest = files.find(({ name }) => name === MANIFEST);
  if (!manifest) throw notChecked('it is a Burn bundle without a manifest');
  let start = bundle.signedEngineEnd ?? bundle.stubBytes + interfaceBytes;
  for (const size of attachedSizes) {
    files = files.concat(await openAt(start, size));
    start += size;
  }

  const paths = new Map<string | null, string>();
  for (const element of await elementsOf(await readFile(manifest.path))) {
    const path = element.getAttribute('FilePath');
    if (element.localName !== 'Payload' || !path) continue;
    const folder = element.parentNode?.localName === 'UX' ? 'UX/' : '';
    paths.set(element.getAttribute('SourcePath'), tidyName(folder + path));
  }
  return files
    .filter((file) => file !== manifest)
    .map((file) => ({ ...file, name: paths.get(file.name) ?? file.name }));
}
