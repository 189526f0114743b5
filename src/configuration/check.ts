import { messageOf } from '../base/errors.js';
import type { Finding } from '../base/finding.js';
import { plural, shorten } from '../base/text.js';
import { isUsuallySigned } from '../inspect/index.js';
import { Budget, withinBudget } from './budget.js';
import { composeConfiguration, composeDetached } from './compose.js';
import { FILE_ELEMENTS } from './elements.js';
import { explain, explainSkip } from './explain.js';
import { uncheckedParts, unnamedFiles } from './gaps.js';
import { Matcher, type Fit } from './match.js';
import type { Mismatch } from './mismatch.js';
import { parameterFindings, parameterValues } from './parameters.js';
import { allRules, parseConfiguration, type Configuration } from './parse.js';
import { suggestPacking } from './repack.js';
import { drawTree } from './tree.js';
import type { Upload } from './upload.js';

const MOST_FINDINGS = 10;
const MOST_PROPOSED_LINES = 200;

type Parameters = Readonly<Record<string, string>>;

export interface ConfigurationCheck {
  findings: Finding[];
  /** How many signatures the request would make, where that can be counted. */
  signatures: number | undefined;
}

/**
 * Holds an artifact configuration against what a request would carry. `inside` is what was found
 * in the files that it names.
 */
export function checkConfiguration(
  configuration: Configuration | Finding,
  upload: Upload,
  parameters: Parameters,
  inside: readonly Finding[] = [],
): ConfigurationCheck {
  if ('level' in configuration) return { findings: [configuration], signatures: undefined };
  const { root } = configuration;
  const findings = parameterFindings(configuration.parameters, parameters);
  const giveUp = (reason: string): ConfigurationCheck => ({
    findings: [...findings, couldNotCheck(reason)],
    signatures: undefined,
  });
  if (!FILE_ELEMENTS.has(root.element)) return giveUp(`signstep does not know <${root.element}>`);

  const matcher = matcherFor(configuration, parameters);
  const fit = withinBudget(() => matcher.match(upload));
  if (!fit) return giveUp('its wildcards take too much work on this many files');

  const problems = problemsOf(matcher, upload, fit);
  const rest = [...inside, ...uncheckedParts(root, fit).slice(0, MOST_FINDINGS)];
  const isCounted = fit.mismatches.size === 0 && !Number.isNaN(fit.signatures);
  const signatures = isCounted ? fit.signatures : undefined;
  if (problems.length === 0 && [...findings, ...inside].every(({ level }) => level !== 'error')) {
    const extent = rest.length > 0 ? ', as far as could be checked' : '';
    const count = signatures === undefined ? '' : `, and makes ${plural(signatures, 'signature')}`;
    const message = `The artifact configuration fits what would be sent${extent}${count}.`;
    findings.push({ level: 'ok', message });
  }
  return { findings: [...findings, ...problems, ...rest], signatures };
}

export function matcherFor(configuration: Configuration, parameters: Parameters): Matcher {
  const values = parameterValues(configuration.parameters, parameters);
  return new Matcher(configuration.root, values, new Budget());
}

/** The part of the check that needs no files. Gives nothing where the parameters fit. */
export function checkParameters(
  configuration: Configuration | Finding,
  parameters: Parameters,
): Finding[] {
  if ('level' in configuration) return [configuration];
  return parameterFindings(configuration.parameters, parameters);
}

/** The configuration, or the finding that it cannot be read. */
export function readConfiguration(xml: string): Configuration | Finding {
  try {
    return parseConfiguration(xml);
  } catch (error) {
    // The service has accepted this XML, so the fault may be in our reading of it.
    return couldNotCheck(shorten(messageOf(error), 200));
  }
}

function couldNotCheck(reason: string): Finding {
  return { level: 'unchecked', message: `Could not check the artifact configuration: ${reason}.` };
}

function problemsOf(matcher: Matcher, upload: Upload, fit: Fit): Finding[] {
  if (fit.mismatches.size === 0) {
    const meansToSign = allRules(matcher.root).some(({ signatures }) => signatures !== 0);
    if (!meansToSign || fit.signatures !== 0) return [];
    const message = 'The artifact configuration would sign none of these files.';
    return withRemedy([{ level: 'warning', message, detail: drawTree(upload) }], matcher, upload);
  }

  const mismatches = [...fit.mismatches.values()];
  mismatches.sort((a, b) => Number(b.certain) - Number(a.certain));
  // What fits once the skipped files are put back is caused by the skip.
  const { entries = [], skipped = [] } = upload;
  const unskipped = { ...upload, entries: entries.concat(skipped) };
  const whole = (skipped.length > 0 ? withinBudget(() => matcher.match(unskipped)) : fit) ?? fit;
  const remains = ({ selector }: Mismatch): boolean => whole.mismatches.has(selector);
  return [
    ...explainSkip(
      mismatches.filter((each) => !remains(each)),
      skipped.filter((file) => whole.named.has(file)),
    ),
    ...withRemedy(explainAll(mismatches.filter(remains), upload, fit), matcher, upload),
  ];
}

function explainAll(mismatches: Mismatch[], upload: Upload, fit: Fit): Finding[] {
  const unnamed = unnamedFiles(fit);
  const findings = mismatches.slice(0, MOST_FINDINGS).map((each, index): Finding => {
    const finding = explain(each, upload, unnamed);
    return index === 0 ? { ...finding, detail: drawTree(each.container ?? upload) } : finding;
  });
  const rest = mismatches.length - findings.length;
  const message = `Not shown: ${plural(rest, 'more element')} that the files do not fit.`;
  if (rest > 0) findings.push({ level: 'warning', message });
  return findings;
}

/** Adds either the packing that fits, or a configuration that does. */
function withRemedy([first, ...rest]: Finding[], matcher: Matcher, upload: Upload): Finding[] {
  if (!first) return [];
  const packing = withinBudget(() => suggestPacking(matcher, upload));
  if (packing) return [{ ...first, fix: packing }, ...rest];

  const xml = propose(upload);
  if (xml === undefined) {
    const fix =
      'Choose an artifact configuration for these files, or write one with signstep init.';
    return [{ fix, ...first }, ...rest];
  }
  const proposal: Finding = {
    level: 'warning',
    message: 'No archive or root value was found with which these files fit.',
    fix: 'This artifact configuration would sign them. Take out any file that is not yours to sign.',
    detail: xml,
  };
  return [{ fix: 'Use the artifact configuration that follows.', ...first }, ...rest, proposal];
}

/** A configuration that fits, if a readable one does. */
function propose(upload: Upload): string | undefined {
  const isOnlyData = !upload.format && !upload.entries?.some(isUsuallySigned);
  const xml =
    composeConfiguration(upload, {
      isWanted: (file) => file === upload || isUsuallySigned(file),
    }) ?? (isOnlyData ? composeDetached(upload) : undefined);
  if (xml === undefined || xml.split('\n').length > MOST_PROPOSED_LINES) return undefined;
  const fit = withinBudget(() => matcherFor(parseConfiguration(xml), {}).match(upload));
  return fit?.mismatches.size === 0 ? xml : undefined;
}
