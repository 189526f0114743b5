import type { NamedFile } from '../../base/files/content.js';
import type { Workspace } from '../../base/files/scratch.js';
import type { Reader } from './reader.js';
import type { Hazard, Signature } from './verdict.js';

/** What `detect` may look at. */
export interface Probe {
  name: string;
  /** Up to `length` bytes. It gives fewer where the file, or the part of it at hand, ends. */
  read(start: number, length: number): Buffer;
  /** Whether only the first bytes are at hand, so that the name has to help. */
  isPartial: boolean;
  isZip: boolean;
  /** The names in a zip, where it could be listed. */
  entryNames: ReadonlySet<string> | undefined;
}

/** Gives a file of keys for signatures that carry none, or undefined if there is no such file. */
export type KeySource = (kind: 'x509' | 'openpgp') => Promise<Uint8Array | undefined>;

export interface Unpacking extends Workspace {
  /** Called before that many bytes are written. It throws once the limit for all depths is passed. */
  reserve(bytes: number): void;
  /** Lets an opener leave a file out, by its name and first bytes. Not every opener does so. */
  wants?: ((name: string, head: () => Buffer) => boolean) | undefined;
}

/** Unpacks a container. Two of its files can have one name; they come in a stable order. */
export type Opener = (file: Reader, unpacking: Unpacking) => Promise<NamedFile[]>;

/**
 * A kind of file that can hold a signature. Its functions end early by throwing `broken` or
 * `notChecked`. A member that is undefined says that signstep cannot do that for the format.
 */
export interface FileFormat {
  /** For messages: "an MSI package". */
  title: string;
  extensions: RegExp;
  /** Whether its files are zips. */
  isZip: boolean;
  /** What an artifact configuration calls it. */
  element: string;
  /** The directive, with any attributes that it needs, that puts a signature into it. */
  directive: string;
  detect(probe: Probe): boolean;
  /** The file's signatures if all of them are intact, and none if it is unsigned. */
  verify: ((file: Reader, keys: KeySource) => Promise<Signature[]>) | undefined;
  /** Whether `signed` is `sent`, apart from its signature and from the files that `open` gives. */
  isSameContent: ((sent: Reader, signed: Reader) => Promise<boolean>) | undefined;
  /** The files that it holds, under their real paths, without those that make up its signature. */
  open: Opener | undefined;
  /** Whether its signatures can carry a timestamp. */
  hasTimestamps: boolean;
  /** For a format without `verify`: whether the file holds what looks like a signature. */
  showsSignature?: (file: Reader) => Promise<boolean>;
  /** What will go wrong for users although the file's signature is intact. */
  hazards?: (file: Reader) => Promise<Hazard[]>;
  /** Its metadata, under the attribute names by which an artifact configuration restricts it. */
  metadata?: (file: Reader) => Promise<Record<string, string>>;
}

/** A format that signstep knows only by its extension. */
export function knownByName(
  names: Pick<FileFormat, 'title' | 'extensions' | 'isZip' | 'element' | 'directive'>,
): FileFormat {
  return {
    ...names,
    detect: ({ name, isZip }) => isZip === names.isZip && names.extensions.test(name),
    verify: undefined,
    isSameContent: undefined,
    open: undefined,
    hasTimestamps: false,
  };
}
