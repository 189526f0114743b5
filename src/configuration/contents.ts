import { sum } from '../base/collections.js';
import { couldNotCheck, shortlist, type Finding } from '../base/finding.js';
import { option } from '../base/spelling.js';
import { listNames, plural } from '../base/text.js';
import { withinBudget } from './budget.js';
import * as configurations from './check.js';
import { DIRECTIVES, FILE_ELEMENTS, formatOf } from './elements.js';
import { unknownParts } from './gaps.js';
import { checkMatches } from './inside/index.js';
import type { Fit } from './match.js';
import { parameterValues } from './parameters.js';
import { allRules, type Configuration } from './parse.js';
import { fillIn } from './selection.js';
import { checkStructure } from './structure.js';
import { baseName } from './tree.js';
import type { Upload } from './upload.js';

type Parameters = Readonly<Record<string, string>>;

/** An artifact configuration's text. One that the service has stored is valid by its schema. */
export interface ConfigurationText {
  xml: string;
  isStored: boolean;
}

/** What was found about the artifact configuration and the files. */
export interface ContentCheck {
  /** What the service finds when a request is submitted. */
  parameters: Finding[];
  /** What it finds only while processing, after any approval. */
  files: Finding[];
  signatures: number | undefined;
  /** Undefined where a part of the configuration could not be followed. */
  effects?: Effects | undefined;
}

/** What a configuration does to files, which are known by their `path`. */
export interface Effects {
  /** Those that get a signature put into them. */
  signed: ReadonlySet<string>;
  /** Those among them that keep the signature which they have. */
  appended: ReadonlySet<string>;
  /** Those that get detached signatures, with the names of these. */
  described: ReadonlyMap<string, string[]>;
  /** Whether it signs any format that Windows holds against public roots. */
  signsForWindows: boolean;
}

/** Holds an artifact configuration against every request of a signing. */
export async function checkContents(
  { xml, isStored }: ConfigurationText,
  uploads: readonly Upload[],
  given: Parameters,
): Promise<ContentCheck> {
  const configuration = configurations.readConfiguration(xml);
  const parameters = configurations.checkParameters(configuration, given);
  if ('level' in configuration) return { parameters, files: [], signatures: undefined };

  const findings = checkStructure(configuration);
  if (!isStored) findings.push(...checkSpelling(configuration));
  if (uploads.length === 0) {
    const what = 'the files against the artifact configuration';
    findings.push(couldNotCheck(what, 'No local file would be sent.'));
  }
  const checks: configurations.ConfigurationCheck[] = [];
  const fits: (Fit | undefined)[] = [];
  for (const upload of uploads) {
    const matcher = configurations.matcherFor(configuration, given);
    const fit = withinBudget(() => matcher.match(upload));
    const inside = fit ? await checkMatches(fit.matches, matcher.values) : [];
    checks.push(configurations.checkConfiguration(configuration, upload, given, inside));
    fits.push(fit);
  }

  const isNew = ({ message }: Finding): boolean =>
    parameters.every((each) => each.message !== message);
  const files = findings.concat(checks.flatMap((check) => check.findings)).filter(isNew);
  const signatures = uploads.length > 0 ? sum(checks, (check) => check.signatures ?? NaN) : NaN;
  return {
    parameters,
    files: shortlist(files),
    signatures: Number.isNaN(signatures) ? undefined : signatures,
    effects: effectsOf(configuration, fits, given),
  };
}

function checkSpelling({ root }: Configuration): Finding[] {
  const unknown = unknownParts(root);
  if (unknown.length === 0) return [];
  return [
    {
      level: 'warning',
      message: `${option('artifact-configuration-file')} has ${plural(unknown.length, 'name')} that signstep does not know: ${listNames(unknown, 5)}.`,
      fix: 'Check the spelling. The service refuses a configuration with a name that its schema lacks.',
    },
  ];
}

function effectsOf(
  { root, parameters }: Configuration,
  fits: readonly (Fit | undefined)[],
  given: Parameters,
): Effects | undefined {
  const rules = allRules(root);
  const values = parameterValues(parameters, given);
  const isFollowed = (fit: Fit | undefined): fit is Fit =>
    fit?.unresolved.size === 0 && fit.mismatches.size === 0;
  if (
    !fits.every(isFollowed) ||
    rules.some(({ unknown }) => unknown.length > 0) ||
    !FILE_ELEMENTS.has(root.element)
  )
    return undefined;
  const signed = new Set<string>();
  const appended = new Set<string>();
  const described = new Map<string, string[]>();
  for (const { rule, file } of fits.flatMap(({ matches }) => matches)) {
    const { path = '', name } = file;
    for (const { tag, attributes } of rule.directives.filter(
      (each) => DIRECTIVES.get(each.tag) === 1,
    )) {
      const written =
        attributes.get('output-file-name') ??
        (tag === 'create-apk-signature' ? '${file.name}.idsig' : undefined);
      const output =
        written && fillIn(written, new Map([...values, ['file.name', baseName(name)]]));
      if (output) described.set(path, [...(described.get(path) ?? []), output]);
      if (attributes.has('output-file-name')) continue;
      if (!signed.has(path) && /^(true|1)$/.test(attributes.get('append') ?? ''))
        appended.add(path);
      signed.add(path);
    }
  }
  const rewritesManifests = rules.some(({ directives }) =>
    directives.some(({ tag }) => tag === 'clickonce-sign'),
  );
  const signsForWindows = rules.some(
    ({ element, signatures }) => signatures > 0 && formatOf(element)?.hasPublicRoots,
  );
  // Which programs ClickOnce signing takes in is not documented.
  return rewritesManifests ? undefined : { signed, appended, described, signsForWindows };
}
