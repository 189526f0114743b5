// Finds the detached signatures among files, and gives both files of a pair its verdict.
import { SIGNATURE_NAME } from '../base/files/names.js';
import { ContentFinder } from './content-finder.js';
import {
  DETACHED_FORMATS,
  readDetached,
  type DetachedSignature,
} from './formats/detached/index.js';
import type { KeySource } from './formats/format.js';
import type { Verdict } from './formats/verdict.js';
import type { FileTree, Inspection } from './inspection.js';

export async function pairDetachedSignatures(
  inspected: ReadonlyMap<FileTree, Inspection>,
  keys: KeySource,
  signal: AbortSignal,
): Promise<void> {
  const signatures = new Map<FileTree, DetachedSignature>();
  for (const [file, inspection] of inspected) {
    const signature = mayBeSignature(inspection) && (await readDetached(file, keys, signal));
    if (!signature) continue;
    const isTold = DETACHED_FORMATS[signature.format].hasMark || SIGNATURE_NAME.test(file.name);
    if (isTold || inspection.change === 'added') signatures.set(file, signature);
  }
  if (signatures.size === 0) return;

  const isStatement = (file: FileTree): boolean => signatures.get(file)?.format === 'in-toto';
  const contents = [...inspected.keys()].filter(
    (file) => !signatures.has(file) || isStatement(file),
  );
  const finder = new ContentFinder(contents, signal);
  const statementsFirst = [...signatures].sort(
    ([a], [b]) => Number(isStatement(b)) - Number(isStatement(a)),
  );
  for (const [file, signature] of statementsFirst) {
    const inspection = inspected.get(file) as Inspection;
    if (isStatement(file)) {
      accept(
        inspection,
        'attestation',
        notChecked(signature, 'it is a statement without a signature of its own'),
      );
      continue;
    }
    const { content, verdict, isNamed } = await finder.find(
      file.name,
      signature,
      inspection.change !== 'unknown',
    );
    // Any few random bytes look like a raw signature, so one must prove itself where it can.
    const isBare = !DETACHED_FORMATS[signature.format].hasMark;
    if (isBare && verdict?.state !== 'intact' && !isNamed && !SIGNATURE_NAME.test(file.name))
      continue;
    if (
      isBare &&
      verdict?.state === 'not-checked' &&
      inspection.change !== 'unknown' &&
      (await keys('x509'))
    )
      continue;

    // Only what the service has made is known to be for one of these files.
    const mustFit = !signature.isAttestation && (isNamed || inspection.change !== 'unknown');
    const isUnpaired = !verdict || (verdict.state === 'broken' && !mustFit);
    const signed = content && inspected.get(content);
    const isAttestation =
      signature.isAttestation || (content !== undefined && isStatement(content));
    // A statement that the user has sent is signed like any other file.
    const isOwnStatement = signed?.change === 'unchanged' && signed.format === 'json';
    accept(
      inspection,
      isAttestation && !isOwnStatement ? 'attestation' : 'signature',
      isUnpaired ? notChecked(signature, 'the file that it signs was not found') : verdict,
    );
    if (!signed || isUnpaired || verdict.state === 'broken') continue;
    inspection.signs = signed.name;
    const isCovered = inspection.role === 'signature' || isStatement(content);
    if (isCovered && verdict.state === 'intact' && lacksOwnSignature(signed)) {
      signed.verdict = verdict;
      signed.isSignedDetached = true;
    }
  }
}

/** Whether a file is a signature or an attestation, even a damaged one or one of a foreign kind. */
export async function isSignatureFile(file: FileTree, signal: AbortSignal): Promise<boolean> {
  if (SIGNATURE_NAME.test(file.name)) return true;
  return (
    file.path !== '' &&
    (await readDetached(file, () => Promise.resolve(undefined), signal)) !== undefined
  );
}

function mayBeSignature({ name, change, verdict }: Inspection): boolean {
  // A JAR's signature block covers a list of digests, so it says nothing by itself.
  return change !== 'unchanged' && verdict.format === 'other' && !name.startsWith('META-INF/');
}

function lacksOwnSignature({ verdict, mismatch }: Inspection): boolean {
  return mismatch === undefined && ['unsigned', 'not-checked'].includes(verdict.state);
}

/** A new signature may take the place of one that was sent along, but of no other file. */
function accept(inspection: Inspection, role: Inspection['role'] & string, verdict: Verdict): void {
  inspection.role = role;
  inspection.verdict = verdict;
  if (inspection.wasSignature) delete inspection.mismatch;
}

function notChecked({ format }: DetachedSignature, reason: string): Verdict {
  return { format, state: 'not-checked', reason, signatures: [] };
}
