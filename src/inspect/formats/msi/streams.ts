import { notChecked } from '../problem.js';
import type { Content } from '../reader.js';
import type { CompoundFile } from './compound-file.js';
import type { Entry } from './directory.js';
import { damaged } from './sectors.js';

export const SIGNATURE = '\x05DigitalSignature';
/** Holds a digest of the names, sizes and times, which the plain signature leaves out. */
export const EXTENDED_SIGNATURE = '\x05MsiDigitalSignatureEx';
/** What the name of a table's stream starts with. */
export const TABLE_MARK = '\u4840';

// To fit more into a name, Windows Installer packs one or two of these into one character.
const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz._';
const FIRST_PAIR = 0x3800;
const FIRST_SINGLE = 0x4800;
const MOST_TABLE_BYTES = 64 * 1024 ** 2;

export type Streams = ReadonlyMap<string, Content>;

/** Every stream by its unpacked name. Those in storages have a path with slashes. */
export function streamsOf(file: CompoundFile): Streams {
  const streams = new Map<string, Content>();
  const visit = (storage: Entry, prefix: string): void => {
    for (const entry of storage.children ?? []) {
      const name = prefix + unpackName(entry.name);
      if (entry.children) visit(entry, `${name}/`);
      else if (streams.has(name)) throw damaged();
      else streams.set(name, file.contentOf(entry));
    }
  };
  visit(file.root, '');
  return streams;
}

function unpackName(name: Buffer): string {
  return name.toString('utf16le').replace(/[\u3800-\u483f]/g, (character) => {
    const code = character.charCodeAt(0);
    if (code >= FIRST_SINGLE) return ALPHABET.charAt(code - FIRST_SINGLE);
    const pair = code - FIRST_PAIR;
    return ALPHABET.charAt(pair & 0x3f) + ALPHABET.charAt(pair >> 6);
  });
}

/** The whole of a stream that holds tables or properties. An absent one is empty. */
export async function readStream(streams: Streams, name: string): Promise<Buffer> {
  const stream = streams.get(name);
  if (!stream) return Buffer.alloc(0);
  if (stream.size > MOST_TABLE_BYTES) throw notChecked('its tables are too large to read');
  return stream.read(0, stream.size);
}
