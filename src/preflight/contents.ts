import { sum } from '../core/lists.js';
import type { Finding } from './finding.js';
import { couldNotCheck } from './reads.js';
import type { Subject } from './subject.js';

export interface ContentCheck {
  /** What the service finds when a request is submitted. */
  parameters: Finding[];
  /** What it finds only while processing, after any approval. */
  files: Finding[];
  signatures: number | undefined;
}

const MOST_FINDINGS = 30;

/** Holds an artifact configuration against every request of a signing. */
export async function checkContents(
  xml: string,
  { submission, load }: Subject,
): Promise<ContentCheck> {
  // The XML parser is large, and many tokens may not read the configuration.
  const { checkConfiguration, checkParameters, readConfiguration } =
    await import('./configuration/check.js');
  const configuration = readConfiguration(xml);
  const given = submission.parameters ?? {};
  const parameters = checkParameters(configuration, given);
  if (!load) {
    const unchecked = couldNotCheck(
      'the files against the artifact configuration',
      'No local file would be sent.',
    );
    return { parameters, files: [unchecked], signatures: undefined };
  }

  const checks = (await load.uploads()).map((upload) =>
    checkConfiguration(configuration, upload, given),
  );
  const distinct = new Map(
    checks.flatMap(({ findings }) => findings).map((each) => [each.message, each]),
  );
  for (const { message } of parameters) distinct.delete(message);
  const hasError = [...distinct.values()].some(({ level }) => level === 'error');
  const files = [...distinct.values()]
    .filter(({ level }) => !hasError || level !== 'ok')
    .sort((a, b) => Number(b.level === 'error') - Number(a.level === 'error'));
  const signatures = sum(checks, (check) => check.signatures ?? NaN);
  return {
    parameters,
    files: files.slice(0, MOST_FINDINGS),
    signatures: Number.isNaN(signatures) ? undefined : signatures,
  };
}
