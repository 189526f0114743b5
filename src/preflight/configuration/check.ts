import { messageOf } from '../../core/errors.js';
import { plural, shorten } from '../../core/text.js';
import type { Finding } from '../finding.js';
import { Budget, withinBudget } from './budget.js';
import { composeConfiguration } from './compose.js';
import { FILE_ELEMENTS } from './elements.js';
import { explain } from './explain.js';
import { allRules, leftUnsigned, uncheckedParts, unnamedFiles } from './gaps.js';
import { Matcher, type Fit } from './match.js';
import { parameterFindings, parameterValues } from './parameters.js';
import { type Configuration, parseConfiguration } from './parse.js';
import { suggestPacking } from './repack.js';
import { drawTree } from './tree.js';
import type { Upload } from './upload.js';

export type { Upload, UploadEntry } from './upload.js';

const MOST_FINDINGS = 10;

export interface ConfigurationCheck {
  findings: Finding[];
  /** How many signatures the request would make, where that can be counted. */
  signatures: number | undefined;
}

/** Holds an artifact configuration against what a request would carry. */
export function checkConfiguration(
  configuration: Configuration | Finding,
  upload: Upload,
  parameters: Readonly<Record<string, string>>,
): ConfigurationCheck {
  if ('level' in configuration) return { findings: [configuration], signatures: undefined };
  const { root } = configuration;
  const findings = parameterFindings(configuration.parameters, parameters);
  const giveUp = (reason: string): ConfigurationCheck => ({
    findings: [...findings, couldNotCheck(reason)],
    signatures: undefined,
  });
  if (!FILE_ELEMENTS.has(root.element)) return giveUp(`signstep does not know <${root.element}>`);

  const values = parameterValues(configuration.parameters, parameters);
  const matcher = new Matcher(root, values, new Budget());
  const fit = withinBudget(() => matcher.match(upload));
  if (!fit) return giveUp('its wildcards take too much work on this many files');

  const problems = problemsOf(matcher, upload, fit);
  const unchecked = uncheckedParts(root, fit).slice(0, MOST_FINDINGS);
  const isCounted = fit.mismatches.size === 0 && !Number.isNaN(fit.signatures);
  const signatures = isCounted ? fit.signatures : undefined;
  if (problems.length === 0 && findings.every(({ level }) => level !== 'error')) {
    const extent = unchecked.length > 0 ? ', as far as could be checked' : '';
    const count = signatures === undefined ? '' : `, and makes ${plural(signatures, 'signature')}`;
    const message = `The artifact configuration fits what would be sent${extent}${count}.`;
    findings.push({ level: 'ok', message }, ...leftUnsigned(root, fit));
  }
  return {
    findings: [...findings, ...withRemedy(problems, matcher, upload), ...unchecked],
    signatures,
  };
}

/** The part of the check that needs no files. Gives nothing where the parameters fit. */
export function checkParameters(
  configuration: Configuration | Finding,
  parameters: Readonly<Record<string, string>>,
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

function problemsOf({ root }: Matcher, upload: Upload, fit: Fit): Finding[] {
  const mismatches = [...fit.mismatches.values()];
  if (mismatches.length === 0) {
    const meansToSign = allRules(root).some(({ signatures }) => signatures !== 0);
    const message = 'The artifact configuration would sign none of these files.';
    return meansToSign && fit.signatures === 0 ? [{ level: 'warning', message }] : [];
  }
  mismatches.sort((a, b) => Number(b.certain) - Number(a.certain));
  const unnamed = unnamedFiles(fit);
  const shown = mismatches.slice(0, MOST_FINDINGS).map((each) => explain(each, upload, unnamed));
  const rest = mismatches.length - shown.length;
  const message = `Not shown: ${plural(rest, 'more element')} that the files do not fit.`;
  return rest > 0 ? [...shown, { level: 'warning', message }] : shown;
}

/** Adds the tree, and either the packing that fits or a configuration that does. */
function withRemedy([first, ...rest]: Finding[], matcher: Matcher, upload: Upload): Finding[] {
  if (!first) return [];
  const shown = { ...first, detail: drawTree(upload) };
  const packing = withinBudget(() => suggestPacking(matcher, upload));
  if (packing) return [{ ...shown, fix: packing }, ...rest];

  const xml = composeConfiguration(upload);
  if (xml === undefined || !fitsExactly(xml, upload)) {
    return [
      { fix: 'Choose or write an artifact configuration for these files.', ...shown },
      ...rest,
    ];
  }
  const proposal: Finding = {
    level: 'warning',
    message: 'No archive or root value was found with which these files fit.',
    fix: 'This artifact configuration would sign them. Take out any file that is not yours to sign.',
    detail: xml,
  };
  return [{ fix: 'Use the artifact configuration that follows.', ...shown }, ...rest, proposal];
}

function fitsExactly(xml: string, upload: Upload): boolean {
  const configuration = readConfiguration(xml);
  if ('level' in configuration) return false;
  const matcher = new Matcher(configuration.root, new Map(), new Budget());
  return withinBudget(() => matcher.match(upload))?.mismatches.size === 0;
}
