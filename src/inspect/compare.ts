// The rule for a changed file: it is the file that was sent, plus a signature.
import { isDeepStrictEqual } from 'node:util';
import { hasSameContent, verifyEmbedded } from './formats/embedded.js';
import type { KeySource } from './formats/format.js';
import type { FileType } from './formats/identify.js';
import { FORMATS } from './formats/index.js';
import { withReader } from './formats/reader.js';
import type { Verdict } from './formats/verdict.js';
import type { FileTree, Inspection } from './inspection.js';

export interface TypedFile extends FileTree {
  type: FileType;
}

const NOT_SIGNABLE = 'it was changed, and is of no kind that the service signs';
const NO_SIGNATURE = 'it was changed, but carries no signature';

/** Compares all but the files in a container, which are compared one by one. */
export async function compare(
  sent: TypedFile,
  signed: TypedFile,
  verdict: Verdict,
  signal: AbortSignal,
): Promise<Pick<Inspection, 'mismatch' | 'doubt'>> {
  if (!isSameKind(sent.type, signed.type))
    return { mismatch: 'it came back as another kind of file' };
  const { format, isZip } = signed.type;
  if (format === undefined) return isZip ? {} : { mismatch: NOT_SIGNABLE };
  if (verdict.state === 'broken') return {};

  const { verify, title } = FORMATS[format];
  const hasSignature = verify ? verdict.state !== 'unsigned' : await showsSignature(signed, signal);
  if (!hasSignature && !isRepacked(signed.type)) return { mismatch: NO_SIGNATURE };
  // A zip that signstep packed itself is no longer at hand, but its files are.
  const isSame = sent.path === '' || (await hasSameContent(format, sent, signed, signal));
  if (isSame === false) return { mismatch: 'the signed content is not the content that was sent' };
  if (!verify) return { doubt: `signstep cannot verify the signature of ${title}` };
  if (verdict.state === 'not-checked') return { doubt: verdict.reason ?? '' };
  return isSame === true ? {} : { doubt: isSame.reason };
}

/** Whether the service can sign the files in it. It cannot in a program, even an installer. */
export function isRepacked({ format, isZip }: FileType): boolean {
  if (format === undefined) return isZip;
  return format !== 'pe' && FORMATS[format].open !== undefined;
}

/** A plain zip becomes a JAR or an OPC package by a signature, and a plain zip again without it. */
function isSameKind(sent: FileType, signed: FileType): boolean {
  if (sent.isZip !== signed.isZip) return false;
  return sent.format === signed.format || (sent.isZip && (!sent.format || !signed.format));
}

export async function showsSignature(file: TypedFile, signal: AbortSignal): Promise<boolean> {
  const shows = file.type.format && FORMATS[file.type.format].showsSignature;
  // A file that cannot be read as its kind shows none.
  return shows ? withReader(file, signal, shows).catch(() => false) : false;
}

/** Where a signature was added to earlier ones, it is the new one that must be the expected one. */
export async function newestFirst(
  verdict: Verdict,
  sent: FileTree,
  options: { signal: AbortSignal; keys: KeySource },
): Promise<Pick<Inspection, 'verdict' | 'inherited'>> {
  if (verdict.signatures.length < 2 || sent.path === '') return { verdict };
  const fresh = [...verdict.signatures];
  const kept = (await verifyEmbedded(sent, options)).signatures.flatMap((signature) => {
    const at = fresh.findIndex((each) => isDeepStrictEqual(each, signature));
    return at === -1 || fresh.length === 1 ? [] : fresh.splice(at, 1);
  });
  return { verdict: { ...verdict, signatures: [...fresh, ...kept] }, inherited: kept.length };
}
