import { log, type Context } from '../core/context.js';
import { listNames, plural } from '../core/text.js';
import type { Signature, Verdict } from '../formats/verdict.js';
import { flatten, type Inspection } from './inspection.js';

const MOST_LINES = 200;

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

/** A line for each file with something to say, and one for all those without. */
export function logInspections(inspections: readonly Inspection[], context: Context): void {
  const all = flatten(inspections);
  const isPlain = ({ verdict }: Inspection): boolean =>
    verdict.state === 'not-checked' && verdict.format === 'other';
  const plain = all.filter(isPlain);
  const notable = all.filter((each) => !isPlain(each));

  for (const { name, verdict } of notable.slice(0, MOST_LINES)) {
    log(context, 'info', `${name}: ${describeVerdict(verdict)}`);
  }
  if (notable.length > MOST_LINES) {
    log(context, 'info', `Not listed: ${plural(notable.length - MOST_LINES, 'more file')}.`);
  }
  if (plain.length > 0) {
    const names = listNames(plain.map(({ name }) => name));
    log(context, 'info', `${names}: not checked (no signature format that signstep knows)`);
  }
  if (all.some(({ verdict }) => verdict.state === 'intact')) log(context, 'info', TRUST_NOTE);
}
