import { checkpoint, log, type Context } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import { displayPath } from '../../base/files/paths.js';
import type { LocalFile } from '../../base/files/select.js';
import { option, setting } from '../../base/spelling.js';
import { listNames } from '../../base/text.js';
import { anyMatchesSigner, verifyEmbedded, type Verdict } from '../../inspect/index.js';
import type { SignPlan } from '../plan.js';

export interface SkippedFile {
  file: LocalFile;
  verdict: Verdict;
}

/** The files that `already-signed: skip` leaves out. */
export async function findSigned(
  files: readonly LocalFile[],
  { cwd, expectedSigners }: SignPlan,
  context: Context,
): Promise<SkippedFile[]> {
  const signed: SkippedFile[] = [];
  for (const [index, file] of files.entries()) {
    await checkpoint(index, context.signal);
    const verdict = await verifyEmbedded(file, context);
    // Without a timestamp, a signature ends with its certificate.
    if (verdict.signatures.some(({ expired, timestamp }) => !expired || timestamp !== null))
      signed.push({ file, verdict });
  }
  const namesOf = (some: SkippedFile[]): string =>
    listNames(
      some.map(
        ({ file, verdict }) =>
          `${displayPath(cwd, file.path)} (${verdict.signatures[0]?.signer ?? ''})`,
      ),
    );
  if (signed.length > 0) log(context, 'info', `Already signed, and not sent: ${namesOf(signed)}`);
  if (expectedSigners.length === 0) return signed;

  // A vendor's file among ours is welcome. A test-signed build must not pass for a release.
  const foreign = signed.filter(
    ({ verdict }) => !anyMatchesSigner(verdict.signatures, expectedSigners),
  );
  if (foreign.length === files.length) {
    throw new SignstepError(
      'verification',
      `Every file is signed already, but none by ${option('expected-signer')}: ${namesOf(foreign)}.`,
      {
        hint: `Set ${setting('already-signed', 'sign')} to sign them again.`,
      },
    );
  }
  const selfSigned = foreign.filter(({ verdict }) =>
    verdict.signatures.every((each) => each.selfSigned),
  );
  if (selfSigned.length > 0) {
    log(
      context,
      'warning',
      `Left with a self-signed certificate that is not ${option('expected-signer')}: ${namesOf(selfSigned)}.`,
    );
  }
  return signed;
}
