import type { DigestName } from '../digests.js';
import type { KeySource } from '../format.js';
import type { Reader } from '../reader.js';
import type { Signature } from '../verdict.js';

/** The digest of a file, in lower-case hex. */
export interface Subject {
  algorithm: DigestName;
  value: string;
}

/** The first bytes of a file, and the ASCII in them. */
export interface Head {
  bytes: Buffer;
  text: string;
}

/** What a signature file says. */
export interface Reading {
  isAttestation: boolean;
  subjects: Subject[];
  /** Its signatures if they are intact and for `content`. */
  check(content: Reader): Promise<Signature[]>;
}

/** A kind of signature that is a file of its own. Its functions throw `broken` or `notChecked`. */
export interface DetachedFormat {
  /** For messages: "a CMS signature". */
  title: string;
  /** The usual endings of its files' names. They play no part in reading one. */
  extensions: RegExp;
  hasTimestamps: boolean;
  /** False if only its size and randomness tell it from other files, so that any file may pass for one. */
  hasMark: boolean;
  /** Undefined for a file of another kind, which `head` is mostly enough to tell. */
  read(file: Reader, head: Head, keys: KeySource): Promise<Reading | undefined>;
}
