import { sum } from '../base/collections.js';
import { couldNotCheck, shortlist, type ContentCheck, type Finding } from '../base/finding.js';
import { option } from '../base/spelling.js';
import { listNames, plural } from '../base/text.js';
import { isUsuallySigned } from '../inspect/index.js';
import { withinBudget } from './budget.js';
import * as configurations from './check.js';
import { unknownParts } from './gaps.js';
import { checkMatches, type Sources } from './inside/index.js';
import type { Fit } from './match.js';
import type { Configuration } from './parse.js';
import { checkStructure } from './structure.js';
import { survey } from './survey.js';
import type { Upload } from './upload.js';

type Parameters = Readonly<Record<string, string>>;

/** An artifact configuration's text. One that the service has stored is valid by its schema. */
export interface ConfigurationText {
  xml: string;
  isStored: boolean;
}

/** Holds an artifact configuration against every request of a signing. */
export async function checkContents(
  { xml, isStored }: ConfigurationText,
  uploads: readonly Upload[],
  given: Parameters,
  sources: Sources,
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
  for (const upload of uploads)
    checks.push(await checkUpload(configuration, upload, given, sources));

  const isNew = ({ message }: Finding): boolean =>
    parameters.every((each) => each.message !== message);
  const files = findings.concat(checks.flatMap((check) => check.findings)).filter(isNew);
  const signatures = uploads.length > 0 ? sum(checks, (check) => check.signatures ?? NaN) : NaN;
  return {
    parameters,
    files: shortlist(files),
    signatures: Number.isNaN(signatures) ? undefined : signatures,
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

async function checkUpload(
  configuration: Configuration,
  upload: Upload,
  given: Parameters,
  sources: Sources,
): Promise<configurations.ConfigurationCheck> {
  const { inspector } = sources;
  const matcher = configurations.matcherFor(configuration, given);
  let fit: Fit | undefined;
  // Each round unpacks the containers that the configuration reaches, and so gets a level deeper.
  for (let hasUnpacked = true; hasUnpacked;) {
    fit = withinBudget(() => matcher.match(upload));
    hasUnpacked = false;
    for (const container of fit ? [...fit.closed.keys(), ...fit.opened.keys()] : []) {
      if (await inspector.unpack(container)) hasUnpacked = true;
    }
  }
  if (!fit) return configurations.checkConfiguration(configuration, upload, given);

  const inside = await checkMatches(fit.matches, matcher.values, sources);
  // Files that others have signed are neither reported as left out, nor proposed for signing.
  if (fit.mismatches.size > 0 || fit.signatures === 0) await survey(upload, inspector);
  for (const { entries = [] } of fit.opened.keys()) {
    for (const file of entries) {
      if (!fit.named.has(file) && isUsuallySigned(file)) await inspector.verdictOf(file);
    }
  }
  return configurations.checkConfiguration(configuration, upload, given, inside);
}
