import type { NamedFile } from '../../base/files/content.js';
import type { Workspace } from '../../base/files/scratch.js';
import type { Reader } from '../reader.js';
import type { Defect, Signature } from '../verdict.js';

/** What `detect` may look at. */
export interface Probe {
  name: string;
  /** Up to `length` bytes. It gives fewer where the file ends. */
  read(start: number, length: number): Buffer;
  isZip: boolean;
  /** The names in a zip, where it could be listed. */
  entryNames: ReadonlySet<string> | undefined;
}

/** Gives a file of keys for signatures that carry none, or undefined if there is no such file. */
export type KeySource = (kind: 'x509' | 'openpgp') => Promise<Uint8Array | undefined>;

export interface Unpacking extends Workspace {
  /** Called before that many bytes and files are written. It throws once the budget is spent. */
  reserve(bytes: number, files?: number): void;
}

/** Unpacks a container, if the file is one. Two of its files can have one name; they come in a stable order. */
export type Opener = (file: Reader, unpacking: Unpacking) => Promise<NamedFile[] | undefined>;

/**
 * A kind of file that can hold a signature. Its functions end early by throwing `broken` or
 * `notChecked`. A function that is left out says that signstep cannot do that for the format.
 */
export interface FileFormat {
  /** For messages: "an MSI package". */
  title: string;
  extensions: RegExp;
  /** Whether its files are zips. */
  isZip?: boolean;
  /** What an artifact configuration calls it. */
  element: string;
  /** The directive, with any attributes that it needs, that puts a signature into it. */
  directive: string;
  detect(probe: Probe): boolean;
  /** The file's signatures if all of them are intact, and none if it is unsigned. */
  verify?: (file: Reader, keys: KeySource) => Promise<Signature[]>;
  /** Whether `signed` is `sent`, apart from its signature and from the files that `open` gives. */
  isSameContent?: (sent: Reader, signed: Reader) => Promise<boolean>;
  /** The files that it holds, under their real paths, without those that make up its signature. */
  open?: Opener;
  /** The entries of a zip that belong to the format itself, which `open` leaves out. */
  isOwnEntry?: (name: string) => boolean;
  /** Whether it is code, whose signature ends with its certificate unless it has a timestamp. */
  needsTimestamp?: boolean;
  /** Whether users' systems accept only signers that lead to a public root. */
  hasPublicRoots?: boolean;
  /** For a format without `verify`: whether the file holds what looks like a signature. */
  showsSignature?: (file: Reader) => Promise<boolean>;
  /** Why the file will not run or install, whatever its signature is worth. */
  defects?: (file: Reader) => Promise<Defect[]>;
  /** Its metadata, under the attribute names by which an artifact configuration restricts it. */
  metadata?: (file: Reader) => Promise<Record<string, string>>;
}

/** What the formats that Authenticode signs have in common. */
export const AUTHENTICODE = {
  directive: 'authenticode-sign',
  needsTimestamp: true,
  hasPublicRoots: true,
};
