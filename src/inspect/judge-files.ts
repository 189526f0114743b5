import { setting } from '../base/spelling.js';
import {
  describeBroken,
  describeOtherSigner,
  hasOtherSigner,
  isBroken,
  isIntact,
} from './failures.js';
import { FORMATS } from './formats/index.js';
import { flatten, type Inspection, type Located } from './inspection.js';

/** In a zip these must be signed. Other formats are often shipped unsigned, and only warn. */
const MUST_BE_SIGNED = ['pe', 'msi', 'powershell'];

/** Files of other kinds have these endings too, such as a Linux add-on or an Alpine package. */
const SHARED_EXTENSIONS = /\.(node|sys|cat|apk|xml)$/i;

export interface Rules {
  expectedSigners: readonly string[];
  ignoreUnsignable: boolean;
  /** A sentence on what may mend a file that is not signed or not checked. */
  advise(name: string): string;
}

/** Why local files are not all validly signed, and the files in them that only earn a warning. */
export function judgeFiles(
  inspections: readonly Inspection[],
  rules: Rules,
): { failures: string[]; rest: Located[] } {
  const all = flatten(inspections);
  const failures: string[] = [];
  const rest: Located[] = [];
  for (const file of all) {
    const failure = failureOf(file, rules);
    if (failure === undefined) rest.push(file);
    else failures.push(failure);
  }
  if (failures.length === 0 && !all.some(isIntact)) {
    failures.push('No file was checked: none of them holds a signature that signstep can check.');
  }
  return { failures, rest };
}

function failureOf(file: Located, rules: Rules): string | undefined {
  const { name, verdict, containers } = file;
  // An intact signature on a container shows that its files are as their publisher meant them.
  if (isBroken(file)) return containers.some(isIntact) ? undefined : describeBroken(file);
  const isSelected = containers.length === 0;
  const isDemanded =
    isSelected || (isInPlainZips(file) && [...MUST_BE_SIGNED, 'cms'].includes(verdict.format));
  if (!isDemanded) return undefined;
  if (hasOtherSigner(file, rules.expectedSigners))
    return describeOtherSigner(file, rules.expectedSigners);
  const advice = isSelected && !isIntact(file) ? rules.advise(name) : '';
  if (verdict.state === 'unsigned') return `${name} is not signed.${advice}`;
  if (!isSelected || isIntact(file) || file.role === 'attestation') return undefined;

  if (file.entries && !file.format) {
    const isJudged = flatten(file.entries, [file]).some(
      (entry) => isIntact(entry) || failureOf(entry, rules),
    );
    return isJudged || rules.ignoreUnsignable
      ? undefined
      : `${name} holds no file whose signature could be checked.${advice}`;
  }
  const promised = file.format || file.role ? undefined : formatByName(name);
  if (promised) {
    return `${name} has the name of ${promised}, but is empty, damaged or another kind of file. Replace it, or leave it out of the files.`;
  }
  const isUnsignable = verdict.format === 'other' && file.unopened === undefined;
  if (isUnsignable && rules.ignoreUnsignable) return undefined;
  const fix =
    advice ||
    (isUnsignable ? ` To pass over such files, set ${setting('ignore-unsignable', 'true')}.` : '');
  return `${name} was not checked: ${file.doubt ?? file.unopened ?? verdict.reason ?? ''}.${fix}`;
}

/** A failed download leaves an empty file or an error page under the installer's name. */
function formatByName(name: string): string | undefined {
  if (SHARED_EXTENSIONS.test(name)) return undefined;
  return Object.values(FORMATS).find(({ verify, extensions }) => verify && extensions.test(name))
    ?.title;
}

function isInPlainZips({ containers }: Located): boolean {
  return containers.every(
    ({ name, format }, depth) => !format && (depth === 0 || /\.zip$/i.test(name)),
  );
}
