import { listNames } from '../core/text.js';
import { flatten, type Inspection } from './inspection.js';
import { anyMatchesSigner } from './signer.js';
import { signatureSuspector } from './unchecked.js';

export interface Judgement {
  failures: string[];
  warnings: string[];
}

const names = (files: readonly Inspection[]): string => listNames(files.map(({ name }) => name));
const inState = (files: readonly Inspection[], state: string): Inspection[] =>
  files.filter(({ verdict }) => verdict.state === state);

/** Whether the result of one signing request may be used. */
export function judgeResult(
  inspections: readonly Inspection[],
  expectedSigners: readonly string[],
): Judgement {
  const all = flatten(inspections);
  const fresh = all.filter(({ change }) => change !== 'unchanged');
  const proven = inState(fresh, 'intact');
  const unsigned = inState(all, 'unsigned');
  const spoiled = unsigned.filter(({ change }) => change === 'changed');
  const failures = [
    ...inState(fresh, 'broken').map(describeBroken),
    ...spoiled.map(({ name }) => `${name} was changed, but carries no signature.`),
    ...wrongSigners(proven, expectedSigners),
  ];

  const doubts: string[] = [];
  if (failures.length === 0 && proven.length === 0) {
    const unchecked = inState(fresh, 'not-checked');
    const news = unchecked.filter(isNews);
    const mayBeSigned = news.some(signatureSuspector(all));
    if (news.length === 0 && unsigned.length === 0) {
      failures.push('Nothing was signed: the service returned the files as they were sent.');
    } else if (unsigned.length > 0 && !mayBeSigned) {
      failures.push(`Nothing was signed: ${names(unsigned)} came back without a signature.`);
    } else if (expectedSigners.length > 0) {
      failures.push(`expected-signer is set, but no signature could be checked in ${names(news)}.`);
    } else if (!mayBeSigned && all.length > 1 && news.some(({ change }) => change !== 'unknown')) {
      doubts.push(
        `What was changed or added holds no signature that signstep knows: ${names(news)}.`,
      );
    }
  }

  const leftAlone = all.filter(({ change }) => change === 'unchanged');
  const passedThrough = failures.length === 0 && unsigned.length > 0;
  return {
    failures,
    warnings: [
      ...doubts,
      ...inState(leftAlone, 'broken').map((file) => `${describeBroken(file)} It was so when sent.`),
      ...(passedThrough
        ? [`Not signed: ${names(unsigned)}. To sign a file, name it in the artifact configuration.`]
        : []),
    ],
  };
}

/** A zip that was only packed anew is no news. An APK's signature lies outside its entries. */
function isNews({ entries, isEmpty }: Inspection): boolean {
  if (isEmpty) return false;
  return !entries || entries.some(({ name }) => name === 'AndroidManifest.xml');
}

/** Whether every file is validly signed. In a zip, that is asked of what can be signed. */
export function judgeFiles(
  inspections: readonly Inspection[],
  expectedSigners: readonly string[],
): string[] {
  const all = flatten(inspections);
  const unproven = inState(inspections, 'not-checked').flatMap(({ name, verdict, ...zip }) => {
    if (!zip.entries || zip.isPackage) return [`${name} was not checked: ${verdict.reason ?? ''}.`];
    const inside = flatten(zip.entries);
    const isJudged = inside.some((entry) => entry.verdict.state !== 'not-checked');
    return isJudged ? [] : [`${name} holds no file whose signature could be checked.`];
  });
  return [
    ...inState(all, 'broken').map(describeBroken),
    ...inState(all, 'unsigned').map(({ name }) => `${name} is not signed.`),
    ...wrongSigners(inState(all, 'intact'), expectedSigners),
    ...unproven,
  ];
}

function describeBroken({ name, verdict }: Inspection): string {
  return `${name} fails verification: ${verdict.reason ?? 'its signature is broken'}.`;
}

function wrongSigners(intact: readonly Inspection[], expected: readonly string[]): string[] {
  if (expected.length === 0) return [];
  return intact
    .map(({ name, verdict: { signatures }, inherited = 0 }) => ({
      name,
      own: signatures.slice(0, signatures.length - inherited),
    }))
    .filter(({ own }) => !anyMatchesSigner(own, expected))
    .map(({ name, own }) => {
      const signers = own.map((each) => `${each.signer} (${each.thumbprint})`);
      const actual = [...new Set(signers)].join(' and ');
      return `${name} is intact, but signed by ${actual}, not by expected-signer (${listNames(expected)}).`;
    });
}
