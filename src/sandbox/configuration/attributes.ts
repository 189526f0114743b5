import { type Digest, digestNamed } from '../signer/digests.js';
import type { Element } from './parse.js';

/** XML Schema has two spellings of a boolean. */
export function isTrue(value: string | undefined): boolean {
  return value === 'true' || value === '1';
}

/** The directive's `hash-algorithm`, if it has one. */
export function digestOf({ name, attributes }: Element): Digest | undefined {
  const wanted = attributes['hash-algorithm'];
  if (wanted === undefined) return undefined;
  const digest = digestNamed(wanted);
  if (!digest) throw new Error(`<${name}> has the unknown hash-algorithm ${wanted}.`);
  return digest;
}
