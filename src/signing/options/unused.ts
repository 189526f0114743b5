import { setting } from '../../base/spelling.js';
import { GivenOptions } from './read.js';
import type { Route } from './route.js';
import { isAccepted, OPTION_NAMES, type OptionName } from './table.js';

const HASHING: OptionName[] = ['hashAlgorithm', 'rsaPadding', 'signatureFormat'];
const ABOUT_RESULT: OptionName[] = [
  'outputArtifactDirectory',
  'expectedSigner',
  'refresh',
  'checksums',
  'failOn',
  'uploadSignedArtifact',
  'signedArtifactName',
  'commentOnPullRequest',
];

/** The helper signs in place, and leaves manifests and uploads to the packager. */
const NOT_FOR_SETUP: OptionName[] = [
  'root',
  'outputArtifactDirectory',
  'skipDecompress',
  'ignoreUnsignable',
  'refresh',
  'checksums',
  'tauriPrivateKey',
  'tauriPrivateKeyPassword',
  'uploadSignedArtifact',
  'signedArtifactName',
  'retentionDays',
  'commentOnPullRequest',
];

/** A warning for options that are set, and that would do nothing without a word. */
export function findUnused(given: GivenOptions, via: Route['via'] | undefined): string[] {
  const { mode = 'sign', waitForCompletion } = given.options;
  const notOfMode =
    mode === 'setup'
      ? NOT_FOR_SETUP
      : OPTION_NAMES.filter((name) => !isAccepted(name, mode) && !HASHING.includes(name));
  const cases: [applies: boolean, when: string, names: OptionName[]][] = [
    [mode !== 'sign' && mode !== 'check', `with ${setting('mode', mode)}`, notOfMode],
    [mode !== 'hash', `without ${setting('mode', 'hash')}`, HASHING],
    [
      mode !== 'setup' && !given.has('files'),
      'without files',
      ['archive', 'alreadySigned', 'root'],
    ],
    [
      given.has('resubmitRequestId'),
      'on a resubmitted request',
      ['parameters', 'artifactConfigurationSlug'],
    ],
    [
      mode === 'sign' && waitForCompletion === false,
      `with ${setting('wait-for-completion', 'false')}`,
      ABOUT_RESULT,
    ],
    [via === 'connector', 'through the connector', ['description', 'trustedBuildSystemToken']],
  ];
  const warnings = cases.flatMap(([applies, when, names]) => {
    const set = given.among(names.filter((name) => given.options[name] !== false));
    if (!applies || set.length === 0) return [];
    return `${set.join(' and ')} ${set.length > 1 ? 'have' : 'has'} no effect ${when}.`;
  });
  if (mode === 'setup' && given.options.failOn?.includes('stale')) {
    warnings.push(
      `${setting('fail-on', 'stale')} has no effect with mode: setup. Check the finished release with ${setting('mode', 'verify')}.`,
    );
  }
  return warnings;
}
