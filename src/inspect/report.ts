import { groupBy } from '../base/collections.js';
import { log, type Context } from '../base/context.js';
import { listNames, plural } from '../base/text.js';
import { isBroken, isIntact, namesOf } from './failures.js';
import type { Signature, Verdict } from './formats/verdict.js';
import { flatten, type Inspection, type Located } from './inspection.js';

const FEW = 20;
const MOST_OTHER_NAMES = 5;

export const TRUST_NOTE =
  '"Intact" means that a signature fits its file. Whether Windows trusts the signer is not checked: signstep builds no certificate chain and checks no revocation.';

export function describeSignature(signature: Signature): string {
  const { signer, issuer, thumbprint, digest, timestamp, selfSigned, expired } = signature;
  return [
    `signed by ${signer}`,
    `issued by ${issuer}${selfSigned ? ' (self-signed)' : ''}`,
    `thumbprint ${thumbprint}`,
    `digest ${digest}`,
    timestamp === null ? 'no timestamp' : `timestamp ${timestamp}`,
    ...(expired ? [`certificate expired on ${signature.validUntil.slice(0, 10)}`] : []),
  ].join(', ');
}

export function describeVerdict({ state, reason, signatures }: Omit<Verdict, 'format'>): string {
  if (state === 'intact')
    return ['intact', signatures.map(describeSignature).join('; also ')].filter(Boolean).join(', ');
  const words = { broken: 'broken', unsigned: 'not signed', 'not-checked': 'not checked' }[state];
  return reason === undefined ? words : `${words} (${reason})`;
}

/** What was signed and by whom, with each signer once. Files that signing left alone are counted. */
export function logInspections(inspections: readonly Inspection[], context: Context): void {
  const all = flatten(inspections);
  const intact = all.filter(isIntact);
  const isNews = ({ change, isSignedDetached, containers }: Located): boolean =>
    change === 'unknown'
      ? containers.length === 0 || intact.length <= FEW
      : change !== 'unchanged' || isSignedDetached === true;
  const lines = [...groupBy(intact.filter(isNews), signingOf).values()].map(describeGroup);

  const earlier = groupBy(
    intact.filter((file) => !isNews(file)),
    ({ verdict }) => verdict.signatures[0]?.signer ?? '',
  );
  if (earlier.size > 0) {
    const counts = [...earlier].map(
      ([signer, files]) => `${plural(files.length, 'file')} by ${signer}`,
    );
    lines.push(`Also intact, and signed earlier: ${listNames(counts)}.`);
  }
  const rest = all.filter(
    (file) => !isIntact(file) && !isBroken(file) && !(file.entries && !file.format),
  );
  for (const [text, files] of groupBy(rest, ({ verdict }) => describeVerdict(verdict))) {
    lines.push(
      `${listNames(
        files.map(({ name }) => name),
        MOST_OTHER_NAMES,
      )}: ${text}`,
    );
  }
  if (intact.length > 0) lines.push(TRUST_NOTE);
  for (const line of lines) log(context, 'info', line);
}

/** Equal for files that were signed alike, though each has a timestamp of its own. */
export function signingOf({ verdict }: { verdict: Pick<Verdict, 'signatures'> }): string {
  return verdict.signatures
    .map(({ thumbprint, digest, timestamp }) => [thumbprint, digest, timestamp === null])
    .join();
}

function describeGroup(files: Located[]): string {
  const [first] = files;
  return first ? `${namesOf(files)}: ${describeVerdict(first.verdict)}` : '';
}
