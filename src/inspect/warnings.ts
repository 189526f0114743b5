// What will go wrong for users, or could not be checked. Each kind is one warning, for all files.
import { groupBy } from '../base/collections.js';
import { option, setting } from '../base/spelling.js';
import { listLines } from '../base/text.js';
import type { WarningKind } from '../base/warning-kinds.js';
import {
  describeBroken,
  hasOtherSigner,
  isBroken,
  isIntact,
  namesOf,
  signersOf,
} from './failures.js';
import { DETACHED_FORMATS } from './formats/detached/index.js';
import { FORMATS } from './formats/index.js';
import type { Signature } from './formats/verdict.js';
import { newSignatures, type Inspection, type Located } from './inspection.js';

export interface Strictness {
  expectedSigners: readonly string[];
  failOn: readonly WarningKind[];
  isSandbox?: boolean;
}

export const SANDBOX_LIMIT =
  'The sandbox cannot sign the files inside an MSI or a cabinet. The service signs those that the artifact configuration names.';

interface Rule {
  kind?: WarningKind;
  applies(file: Located, strictness: Strictness): boolean;
  describe(files: Located[], strictness: Strictness): string;
}

const RULES: Rule[] = [
  {
    applies: isBroken,
    describe: (files) =>
      listLines(
        files.map(
          (file) =>
            describeBroken(file) + (file.change === 'unchanged' ? ' It was so when sent.' : ''),
        ),
      ),
  },
  {
    kind: 'unsigned',
    applies: ({ verdict }) => verdict.state === 'unsigned',
    describe: (files, { isSandbox = false }) =>
      `Not signed: ${namesOf(files)}. ${howToSign(files, isSandbox)}`,
  },
  {
    kind: 'unsigned',
    applies: isUnsignedToWindows,
    describe: (files) =>
      `Windows sees no signature on ${namesOf(files)}, because it ignores detached signatures. Sign with authenticode-sign.`,
  },
  {
    kind: 'unsigned',
    applies: ({ hazards }) => hazards?.includes('unsigned-burn-engine') === true,
    describe: (files) =>
      `The engine of the WiX Burn bundle ${namesOf(files)} is not signed, so the bundle will fail to install. Detach the engine, sign it and attach it again before you sign the bundle.`,
  },
  {
    applies: ({ hazards }) => hazards?.includes('code-page') === true,
    describe: (files) =>
      `The signature of ${namesOf(files)} will be invalid on machines with another code page, because the script has non-ASCII text and no byte order mark. Save it as UTF-8 with a byte order mark, and sign it again.`,
  },
  {
    kind: 'no-timestamp',
    applies: (file) => lacksTimestamp(file) && everySignature(file, ({ expired }) => expired),
    describe: (files) =>
      `The certificate that signed ${namesOf(files)} has expired, and there is no timestamp, so users' systems will reject the signature. Sign again with a valid certificate.`,
  },
  {
    kind: 'no-timestamp',
    applies: (file, { failOn }) =>
      lacksTimestamp(file) &&
      !everySignature(file, ({ expired }) => expired) &&
      (failOn.includes('no-timestamp') || !everySignature(file, ({ selfSigned }) => selfSigned)),
    describe: (files) =>
      `The signature of ${namesOf(files)} has no timestamp, so it will stop being valid when its certificate expires.`,
  },
  {
    kind: 'self-signed',
    applies: (file, { failOn }) =>
      failOn.includes('self-signed') && everySignature(file, ({ selfSigned }) => selfSigned),
    describe: (files) =>
      `Signed with a self-signed certificate, which users' systems do not trust: ${namesOf(files)}.`,
  },
  {
    applies: (file, { expectedSigners }) => hasOtherSigner(file, expectedSigners),
    describe: (files) =>
      linesBy(
        files,
        signersOf,
        (names, signers) => `Signed by ${signers}, not by ${option('expected-signer')}: ${names}.`,
      ),
  },
  {
    kind: 'unchecked',
    applies: (file) => whyUnchecked(file) !== undefined,
    describe: (files) =>
      linesBy(
        files,
        (file) => whyUnchecked(file) ?? '',
        (names, reason) => `Not checked: ${names}, because ${reason}.`,
      ),
  },
  {
    kind: 'unchecked',
    applies: ({ unopened }) => unopened !== undefined,
    describe: (files) =>
      linesBy(
        files,
        ({ unopened = '' }) => unopened,
        (names, reason) => `The inside of ${names} was not checked: ${reason}.`,
      ),
  },
  {
    applies: ({ change, role, containers }) =>
      change === 'added' && !role && containers.at(-1)?.change !== 'added',
    describe: (files) =>
      `The service added files that are neither signatures nor attestations: ${namesOf(files)}.`,
  },
];

/** Those of the kinds that `fail-on` names are failures. */
export function findWarnings(
  files: readonly Located[],
  strictness: Strictness,
): { warnings: string[]; failures: string[] } {
  const warnings: string[] = [];
  const failures: string[] = [];
  for (const rule of RULES) {
    const concerned = files.filter((file) => rule.applies(file, strictness));
    if (concerned.length === 0) continue;
    const { kind } = rule;
    const message = rule.describe(concerned, strictness);
    if (!kind) warnings.push(message);
    else if (strictness.failOn.includes(kind))
      failures.push(`${message} (${setting('fail-on', kind)})`);
    else warnings.push(`${message} To make this a failure, set ${setting('fail-on', kind)}.`);
  }
  return { warnings, failures };
}

export function isUnsignedToWindows({ isSignedDetached, format }: Partial<Inspection>): boolean {
  if (!isSignedDetached || !format) return false;
  return FORMATS[format].directive === 'authenticode-sign' && FORMATS[format].verify !== undefined;
}

export function isClosedToSandbox({ containers }: Located): boolean {
  return containers.some(({ format }) => format === 'msi' || format === 'cab');
}

function howToSign(files: readonly Located[], isSandbox: boolean): string {
  const adviceFor = (file: Located): string => {
    if (file.containers.some(({ format }) => format === 'pe'))
      return 'The service cannot sign inside an .exe installer, so sign its files while the packager runs, with mode: setup.';
    if (isSandbox && isClosedToSandbox(file)) return SANDBOX_LIMIT;
    return 'To sign a file, name it in the artifact configuration.';
  };
  return [...new Set(files.map(adviceFor))].join(' ');
}

/** False for a file without a signature of its own. An attestation is the service's business. */
function everySignature(file: Inspection, test: (signature: Signature) => boolean): boolean {
  return (
    isIntact(file) &&
    !file.isSignedDetached &&
    file.role !== 'attestation' &&
    newSignatures(file).every(test)
  );
}

function lacksTimestamp(file: Inspection): boolean {
  const formats: Partial<Record<string, { hasTimestamps: boolean }>> = file.role
    ? DETACHED_FORMATS
    : FORMATS;
  const canHaveOne = formats[file.verdict.format]?.hasTimestamps === true;
  return canHaveOne && everySignature(file, ({ timestamp }) => timestamp === null);
}

function whyUnchecked({ doubt, verdict, change, role }: Inspection): string | undefined {
  if (doubt !== undefined) return doubt;
  const hasSignature =
    verdict.state === 'not-checked' && !['other', 'zip'].includes(verdict.format);
  return hasSignature && change !== 'unchanged' && role !== 'attestation'
    ? verdict.reason
    : undefined;
}

function linesBy(
  files: Located[],
  keyOf: (file: Located) => string,
  line: (names: string, key: string) => string,
): string {
  return listLines([...groupBy(files, keyOf)].map(([key, group]) => line(namesOf(group), key)));
}
