import { getMessage } from '../base/errors.js';
import { spellOption, spellSetting } from '../base/spelling.js';
import { formatBytes, listNames, pluralize, shorten } from '../base/text.js';
import {
  FORMATS,
  readMetadata,
  type FormatName,
  type SetupFacts,
  type SigningEffects,
  type Verdict,
} from '../inspect/index.js';
import { escapeAttribute } from './compose.js';
import { explainFit, quote } from './explain.js';
import { Matcher, type MatchResult, type Match } from './match.js';
import { findNeededFiles, type NeededFiles } from './needed.js';
import { flattenRules, fillIn, parseConfiguration, type Rule } from './parse.js';
import { DIRECTIVES, FILE_ELEMENTS, findFormatByElement, type Upload } from './schema.js';
import {
  isMistake,
  reportDoubt,
  reportMistake,
  reportPassed,
  reportUnchecked,
  shortenReports,
  type SetupReport,
} from './report.js';
import {
  checkAttributes,
  checkStructure,
  checkParameters,
  resolveParameters,
  type ParameterValues,
} from './structure.js';
import { getLastSegment, runWithinBudget } from './wildcards.js';

// Checks every request of a signing against an artifact configuration.

/** What was found about the artifact configuration and the files. */
export interface ContentCheck {
  /** What the service finds when a request is submitted. */
  parameters: SetupReport[];
  /** What it finds only while processing, after any approval. */
  files: SetupReport[];
  signatures: number | undefined;
  /** It is undefined where a part of the configuration could not be followed. */
  effects?: SigningEffects | undefined;
  /** It is undefined unless a zip would get the same signatures with fewer files in it. */
  needed?: NeededFiles | undefined;
}

/** A configuration that the service has stored is valid by its schema, which may be newer than ours. */
export async function checkContents(
  { xml, isStored }: { xml: string; isStored: boolean },
  uploads: readonly Upload[],
  given: ParameterValues,
): Promise<ContentCheck> {
  let configuration;
  try {
    configuration = parseConfiguration(xml);
  } catch (error) {
    // The service has accepted this XML, so the fault may be in our reading of it.
    return {
      parameters: [createGaveUpFinding(getMessage(error))],
      files: [],
      signatures: undefined,
    };
  }
  const { root } = configuration;
  const parameters = checkParameters(configuration.parameters, given);
  const values = resolveParameters(configuration.parameters, given);
  const reports = checkStructure(root);
  if (!isStored)
    reports.push(...flattenRules(root).flatMap(checkAttributes), ...checkSpelling(root));
  if (uploads.length === 0) {
    const what = 'the files against the artifact configuration';
    reports.push(reportUnchecked(what, 'No local file would be sent.'));
  }

  const fits: (MatchResult | undefined)[] = [];
  let signatures = uploads.length > 0 ? 0 : NaN;
  for (const upload of uploads) {
    const matcher = new Matcher(root, values);
    const isKnown = FILE_ELEMENTS.has(root.element);
    const fit = isKnown ? runWithinBudget(() => matcher.match(upload)) : undefined;
    fits.push(fit);
    signatures += fit?.mismatches.size === 0 ? fit.signatures : NaN;
    if (fit) reports.push(...(await describeFit(fit, matcher, upload)));
    else if (isKnown)
      reports.push(createGaveUpFinding('its wildcards take too much work on this many files'));
    else reports.push(createGaveUpFinding(`signstep does not know <${root.element}>`));
  }
  const lacksParameter = parameters.some(isMistake);
  const effects = computeEffects(root, fits, values);
  return {
    parameters,
    files: shortenReports(reports).filter(({ cause }) => cause !== 'passed' || !lacksParameter),
    signatures: Number.isNaN(signatures) ? undefined : signatures,
    effects,
    needed: effects && findNeededFiles(uploads[0], fits[0]),
  };
}

function createGaveUpFinding(reason: string): SetupReport {
  return reportUnchecked(`the artifact configuration: ${shorten(reason, 200)}`);
}

async function describeFit(
  fit: MatchResult,
  matcher: Matcher,
  upload: Upload,
): Promise<SetupReport[]> {
  const { root, values } = matcher;
  const problems = explainFit(matcher, upload, fit);
  if (upload.isResultUnpacked && root.directives.some(({ tag }) => tag === 'jar-sign')) {
    problems.push(
      reportMistake({
        message:
          'The artifact configuration signs the zip as a whole with <jar-sign>. signstep would unpack that zip, and lose its signature.',
        fix: `To keep the zip, set ${spellSetting('skip-decompress', 'true')} and ${spellOption('output-artifact-directory')}.`,
      }),
    );
  }
  const rest = [...(await checkMatches(fit.matches, values)), ...listUncheckedParts(root, fit)];
  if (problems.length > 0) return [...problems, ...rest];
  const extent = rest.some(({ cause }) => cause !== 'passed') ? ', as far as could be checked' : '';
  const count = Number.isNaN(fit.signatures)
    ? ''
    : `, and makes ${pluralize(fit.signatures, 'signature')}`;
  const message = `The artifact configuration fits what would be sent${extent}${count}.`;
  return [reportPassed(message), ...rest];
}

/** Lists the parts of the configuration that could not be checked against the files. */
function listUncheckedParts(
  root: Rule,
  { closed, unresolved, renamed }: MatchResult,
): SetupReport[] {
  const parts: string[] = [];
  const inside = [...closed].map(([{ unopened }, path]) =>
    unopened ? `${path} (${unopened})` : path,
  );
  const unknown = listNames(listUnknownParts(root), 5);
  if (closed.size > 0)
    parts.push(`what the artifact configuration expects inside ${listNames(inside, 5)}`);
  if (unknown) parts.push(`what signstep does not know in the artifact configuration: ${unknown}`);
  for (const selector of unresolved)
    parts.push(
      `${quote(selector)}: a parameter in it has no value, or a match count is not a number`,
    );
  for (const [selector, folder] of renamed) {
    const reason = `signstep reads the MSI's top folder as ${folder}, and the service may name it differently`;
    parts.push(`the first folder of ${quote(selector)}. ${reason}`);
  }
  return parts.map((part) => reportUnchecked(part));
}

/** The elements and attributes that signstep does not know, each with its line. */
function listUnknownParts(root: Rule): string[] {
  if (!FILE_ELEMENTS.has(root.element)) return [`<${root.tag}> on line ${root.line}`];
  return flattenRules(root).flatMap(({ unknown, unknownAttributes }) => [
    ...unknown.map(({ tag, line }) => `<${tag}> on line ${line}`),
    ...unknownAttributes.map(({ name, line }) => `${name} on line ${line}`),
  ]);
}

function checkSpelling(root: Rule): SetupReport[] {
  const unknown = listUnknownParts(root);
  if (unknown.length === 0) return [];
  return [
    reportDoubt({
      message: `${spellOption('artifact-configuration-file')} has ${pluralize(unknown.length, 'name')} that signstep does not know: ${listNames(unknown, 5)}.`,
      fix: 'Check the spelling. The service refuses a configuration with a name that its schema lacks.',
    }),
  ];
}

function computeEffects(
  root: Rule,
  fits: readonly (MatchResult | undefined)[],
  values: ReadonlyMap<string, string>,
): SigningEffects | undefined {
  const rules = flattenRules(root);
  const isFollowed = (fit: MatchResult | undefined): fit is MatchResult =>
    fit?.unresolved.size === 0 && fit.mismatches.size === 0;
  // Which programs ClickOnce signing takes in is not documented.
  const isUnclear = ({ unknown, directives }: Rule): boolean =>
    unknown.length > 0 || directives.some(({ tag }) => tag === 'clickonce-sign');
  if (!fits.every(isFollowed) || rules.some(isUnclear) || !FILE_ELEMENTS.has(root.element))
    return undefined;

  const signed = new Set<string>();
  const appended = new Set<string>();
  const described = new Map<string, string[]>();
  for (const { rule, file } of fits.flatMap(({ matches }) => matches)) {
    const { path = '', name } = file;
    const fill = (text: string): string =>
      fillIn(text, new Map([...values, ['file.name', getLastSegment(name)]]));
    for (const { tag, attributes } of rule.directives) {
      if (DIRECTIVES.get(tag) !== 1) continue;
      const output =
        tag === 'create-apk-signature' ? '${file.name}.idsig' : attributes.get('output-file-name');
      if (output) described.set(path, [...(described.get(path) ?? []), fill(output)]);
      if (attributes.has('output-file-name')) continue;
      if (!signed.has(path) && /^(true|1)$/.test(fill(attributes.get('append') ?? '')))
        appended.add(path);
      signed.add(path);
    }
  }
  const elements = new Set(rules.filter((rule) => rule.signatures > 0).map((rule) => rule.element));
  const names = Object.keys(FORMATS) as FormatName[];
  const formats = names.filter((name) => elements.has(FORMATS[name].element));
  return { signed, appended, described, formats };
}

// Checks each file that a configuration names against the demands of its element.

/** The service's limits for one file, in "MB". */
const SIZE_LIMITS = new Map([
  ['xml-file', 2],
  ['opc-file', 40],
]);

/** Looks inside each file that the artifact configuration names. */
async function checkMatches(
  matches: readonly Match[],
  parameters: ReadonlyMap<string, string>,
): Promise<SetupReport[]> {
  const reports: SetupReport[] = [];
  const unread = new Set<string>();
  for (const match of matches) {
    const { rule, selector, file, path } = match;
    if (selector.restrictions.size > 0) {
      const metadata =
        file.path === undefined ? undefined : await readMetadata({ ...file, path: file.path });
      if (metadata) reports.push(...checkRestrictions(match, metadata, parameters));
      else unread.add(path);
    }
    if (rule.directives.some(({ tag }) => tag === 'authenticode-verify') && file.verdict)
      reports.push(checkVerifiable(match, file.verdict));
    if (rule.signatures > 0) reports.push(...checkSize(match));
  }
  if (unread.size > 0) {
    reports.push(
      reportUnchecked(`the metadata of ${listNames([...unread], 5)}`, 'It could not be read.'),
    );
  }
  return reports;
}

function checkSize({ rule: { element }, file: { size = 0 }, path }: Match): SetupReport[] {
  const limit = SIZE_LIMITS.get(element);
  if (limit === undefined || size <= limit * 1000 ** 2) return [];
  return [
    reportMistake(
      {
        message: `${path} has ${formatBytes(size)}, and the service's limit for ${findFormatByElement(element)?.title ?? element} is ${limit} MB.`,
        fix: 'Make it smaller, or give it a detached signature with <file> and <create-cms-signature>.',
      },
      // The service does not say whether its MB has 1,000 kB or 1,024 KiB.
      size > limit * 1024 ** 2,
    ),
  ];
}

/** Checks a file's metadata against its element's restrictions, such as `product-name`. */
function checkRestrictions(
  { selector, file, path }: Match,
  metadata: Readonly<Record<string, string>>,
  parameters: ReadonlyMap<string, string>,
): SetupReport[] {
  const values = new Map([...parameters, ['file.name', getLastSegment(file.name)]]);
  return [...selector.restrictions].flatMap(([attribute, written]): SetupReport[] => {
    const wanted = fillIn(written, values);
    const subject = `${attribute} of ${quote(selector)}`;
    if (wanted.includes('${'))
      return [reportUnchecked(`${subject}: a parameter in it has no value`)];
    const actual = metadata[attribute] ?? '';
    if (actual === wanted) return [];
    const has =
      actual === '' ? `has no ${attribute}` : `has the ${attribute} "${shorten(actual, 200)}"`;
    let advice: Omit<SetupFacts, 'message'> = {
      fix: 'Set that value in the build, or write this in the artifact configuration.',
      detail: `${attribute}="${escapeAttribute(actual)}"`,
    };
    if (actual === '') {
      advice = {
        fix: `Set that value in the build, or remove ${attribute} in the artifact configuration.`,
      };
    } else if (wanted !== written && actual === actual.trim()) {
      advice = { fix: `Set that value in the build, or correct ${spellOption('parameters')}.` };
    }
    return [
      reportMistake(
        {
          message: `${path} ${has}, but ${quote(selector)} requires "${shorten(wanted, 200)}".`,
          ...advice,
        },
        // A value is compared whole, with no wildcard. Whether case counts is not documented.
        !(actual.toLowerCase() === wanted.toLowerCase()),
      ),
    ];
  });
}

/** Checks that a file would pass `<authenticode-verify>`. */
function checkVerifiable({ selector, path }: Match, verdict: Verdict): SetupReport {
  const toFacts = (what: string): SetupFacts => ({
    message: `${path} ${what}, but ${quote(selector)} has <authenticode-verify>.`,
    fix: "Use its publisher's signed file, or narrow the path so that it does not match this one.",
  });
  const { state, reason = '', signatures } = verdict;
  if (state === 'unsigned') return reportMistake(toFacts('is unsigned'));
  if (state === 'broken') return reportMistake(toFacts(`has a broken signature (${reason})`));
  const { trust, selfSigned } = signatures[0] ?? {};
  if (trust?.flaw)
    return reportMistake(toFacts(`has a signature that Windows refuses (${trust.flaw})`));
  if (trust?.isAnchored && !selfSigned)
    return reportPassed(`The signatures that ${quote(selector)} verifies are trusted.`);
  if (selfSigned)
    return reportDoubt(
      toFacts('has a self-signed certificate, which Windows does not trust by default'),
    );
  return reportUnchecked(`whether Windows trusts the signatures that ${quote(selector)} verifies`);
}
