import { option, setting } from '../../base/spelling.js';
import type { Source } from '../plan.js';
import { GivenOptions } from './read.js';
import { dashed } from './spelling.js';
import type { OptionName } from './table.js';

const SOURCES: OptionName[] = [
  'files',
  'githubArtifactId',
  'signingRequestId',
  'resubmitRequestId',
  'artifactUrl',
];

/** Collecting no requests stands for having no source. */
const NO_SOURCE: Source = { kind: 'collect', requests: [] };

export function chooseSource(given: GivenOptions): Source {
  refuseWrongSources(given);
  const { options } = given;
  // Each call to the helper names its own files.
  if (options.mode === 'setup')
    return { kind: 'files', lines: [], root: undefined, archive: options.archive };
  if (options.files)
    return { kind: 'files', lines: options.files, root: options.root, archive: options.archive };
  if (options.githubArtifactId) return { kind: 'workflow-artifact', id: options.githubArtifactId };
  if (options.signingRequestId) return { kind: 'collect', requests: options.signingRequestId };
  if (options.resubmitRequestId) return { kind: 'resubmit', id: options.resubmitRequestId.id };
  if (options.artifactUrl && options.artifactSha256) {
    return { kind: 'link', ...options.artifactUrl, sha256: options.artifactSha256 };
  }
  return NO_SOURCE;
}

function refuseWrongSources(given: GivenOptions): void {
  const { mode = 'sign' } = given.options;
  const named = given.among(SOURCES);
  if (mode === 'setup' && named.length > 0) {
    given.refuse(
      `mode: setup signs nothing itself, so it cannot take ${named.join(' or ')}. Run "signstep sign <file>" in a later step.`,
    );
  } else if (named.length > 1) {
    given.refuse(`${named.join(' and ')} are set together, but a step takes one source. Keep one.`);
  } else if ((mode === 'verify' || mode === 'hash') && named[0] !== 'files') {
    const instead = named[0] ? `not ${named[0]}` : 'and none are named';
    given.refuse(`${setting('mode', mode)} takes files as its source, ${instead}.`);
  } else if (named.length === 0 && mode === 'sign') {
    const fix =
      given.front === 'action'
        ? `Set one of ${SOURCES.map(dashed).join(', ')}.`
        : `Name files, or set ${option('artifact-url')}.`;
    given.refuse(`Nothing to sign is named. ${fix}`);
  }
  if (given.has('artifactUrl') !== given.has('artifactSha256')) {
    given.refuse(
      `${option('artifact-url')} and ${option('artifact-sha256')} go together. Set both, or neither.`,
    );
  }
}
