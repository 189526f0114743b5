import * as values from './values.js';

// Every option, once. action.yml, the flags and the reference pages come from here.

export type FrontEnd = 'action' | 'cli' | 'library';

/** A command, or a library function. In the action, `mode` and the source choose it. */
export type Operation = 'sign' | 'collect' | 'resubmit' | 'check' | 'verify' | 'hash';

export interface OptionSpec<T = unknown> {
  parse: values.Parser<T>;
  /** Reads a list or a record, which the command line and programs can give in place of text. */
  take?: (value: object) => T;
  /** The operations that use it. */
  usedBy: readonly Operation[];
  /** Others that accept it without a flag, so that one set of settings can serve several calls. */
  toleratedBy?: readonly Operation[];
  /** The front ends that have it, if not all do. */
  fronts?: readonly FrontEnd[];
  description: string;
  /** What only the action's help adds. */
  inAction?: string;
  /**
   * The default, in words. The real defaults are set in the plan, since several depend on the
   * route.
   */
  default?: string;
  /** What the command line's help calls the value, if not what `values.ts` calls its kind. */
  value?: string;
  /** It is masked, and the command line takes it only from a variable. */
  isSecret?: boolean;
  /** The command line's variable for it, where that is not `SIGNPATH_<NAME>`. */
  variable?: string;
}

const DOWNLOADING = ['sign', 'collect', 'resubmit'] as const;
const ONLINE = [...DOWNLOADING, 'check', 'hash'] as const;
const ALL = [...ONLINE, 'verify'] as const;
const LIST = { parse: values.splitLines, take: values.toList };

export const OPTIONS = {
  apiToken: {
    parse: values.parseApiToken,
    usedBy: ONLINE,
    toleratedBy: ALL,
    isSecret: true,
    description: 'The API token of a user who is a submitter of the signing policy.',
  },
  trustedBuildSystemToken: {
    parse: values.parseToken,
    usedBy: ONLINE,
    toleratedBy: ALL,
    isSecret: true,
    description:
      "The token of a trusted build system. With it, the request goes to the REST API and carries the build's origin.",
  },
  organizationId: {
    parse: values.parseUuid,
    usedBy: ONLINE,
    toleratedBy: ALL,
    description: 'The id of your SignPath organization.',
  },
  projectSlug: {
    parse: values.parseSlug,
    usedBy: ['sign', 'resubmit', 'check', 'hash'],
    toleratedBy: ALL,
    description: 'The slug of the SignPath project.',
  },
  signingPolicySlug: {
    parse: values.parseSlug,
    usedBy: ['sign', 'resubmit', 'check', 'hash'],
    toleratedBy: ALL,
    description: 'The slug of the signing policy.',
  },
  artifactConfigurationSlug: {
    parse: values.parseSlug,
    usedBy: ['sign', 'check', 'hash'],
    toleratedBy: ALL,
    default: "the project's default configuration",
    description: 'The slug of the artifact configuration.',
  },
  artifactConfigurationFile: {
    parse: values.parsePath,
    usedBy: ['sign', 'check'],
    description:
      "Your repository's copy of the artifact configuration. `mode: check` checks the files against it without a token, and the sandbox signs by it. It is never sent with a request.",
  },
  parameters: {
    parse: values.parseParameters,
    take: values.takeParameters,
    usedBy: ['sign', 'check'],
    value: 'name=value',
    description:
      'Values for the parameters of the artifact configuration, each written as `name: text`, `name=text` or `name: "JSON string"`.',
  },
  description: {
    parse: values.parseDescription,
    usedBy: ['sign', 'resubmit', 'hash'],
    default: 'the repository, ref and run',
    description: "Text to show on the request's page.",
    inAction: 'The connector takes no description.',
  },

  files: {
    ...LIST,
    usedBy: ['sign', 'collect', 'check', 'verify', 'hash'],
    description:
      'The files to sign or verify, as paths, directories or globs. A pattern that starts with `!` excludes files.',
  },
  root: {
    parse: values.parsePath,
    usedBy: ['sign', 'collect', 'check', 'hash'],
    toleratedBy: ['verify'],
    value: 'folder',
    default: 'the common parent directory of the `files` patterns',
    description: 'The directory that paths in the zip are relative to.',
  },
  archive: {
    parse: values.parseBoolean,
    usedBy: ['sign', 'collect', 'check'],
    default: 'true, unless `files` is the path of one file',
    description:
      'Send the files as one zip. If false, each file gets a request of its own, eight at a time.',
  },
  alreadySigned: {
    parse: values.createEnumParser('sign', 'skip'),
    usedBy: ['sign', 'collect', 'check'],
    value: 'sign|skip',
    default: '`sign`',
    description:
      'With `skip`, files that already have a trusted signature with a timestamp are not sent.',
  },
  githubArtifactId: {
    parse: values.parseArtifactId,
    usedBy: ['sign'],
    fronts: ['action'],
    description:
      'Sign a workflow artifact of this run, in place of `files`. Give the `artifact-id` output of `actions/upload-artifact`.',
  },
  signingRequestId: {
    parse: values.parseRequestList,
    usedBy: ['collect'],
    description:
      'Collect the results of earlier requests, and make no new one. Give their ids or web links, one on each line. With the `files` that were sent, the step ends as their signing would have.',
  },
  resubmitRequestId: {
    parse: values.parseRequest,
    usedBy: ['resubmit'],
    description:
      "Sign an earlier request's artifact under this policy, in place of `files`. Give its id or web link.",
  },
  artifactUrl: {
    parse: values.parseArtifactUrl,
    usedBy: ['sign'],
    description:
      'Let the service download the file to sign from this HTTPS address, in place of `files`.',
  },
  artifactSha256: {
    parse: values.parseSha256,
    usedBy: ['sign'],
    value: 'hex',
    description: 'The SHA-256 of the file at `artifact-url`.',
  },

  mode: {
    parse: values.createEnumParser('sign', 'check', 'verify', 'hash', 'setup', 'install'),
    usedBy: ALL,
    fronts: ['action'],
    default: '`sign`',
    description:
      "`check` looks for mistakes and signs nothing. `verify` checks the signatures of `files`, and needs no token. `hash` signs the files' hashes and writes `<file>.sig`. `install` puts `signstep` on the path of the job's later steps, and needs no token. `setup` does that too, and lets those steps sign with this step's settings.",
  },
  via: {
    parse: values.createEnumParser('api', 'connector', 'sandbox'),
    usedBy: ['sign', 'check', 'hash'],
    toleratedBy: ONLINE,
    value: 'api|sandbox',
    default: 'chosen from the other settings',
    description:
      'How to reach the service. `api` is the REST API. `sandbox` needs no account, and signs with a throwaway certificate.',
    inAction: "`connector` is SignPath's GitHub connector.",
  },
  apiUrl: {
    parse: values.parseServiceUrl,
    usedBy: ONLINE,
    toleratedBy: ALL,
    default: "SignPath's hosted service",
    description: 'The root of the REST API, with or without `/v1`.',
  },
  connectorUrl: {
    parse: values.parseServiceUrl,
    usedBy: ALL,
    fronts: ['action'],
    default: "SignPath's hosted connector",
    description: 'The base address of the GitHub connector.',
  },
  githubToken: {
    parse: values.parseToken,
    usedBy: ALL,
    fronts: ['action'],
    isSecret: true,
    default: '`github.token`',
    description:
      'The token with which the connector reads the run and its artifact, and this action reads the workflow file.',
  },
  ifNoToken: {
    parse: values.createEnumParser('fail', 'skip'),
    usedBy: ['sign', 'check', 'hash'],
    toleratedBy: ALL,
    fronts: ['action', 'cli'],
    value: 'fail|skip',
    default: '`fail`',
    description:
      'What to do if `api-token` is empty, as in a pull request from a fork. `skip` succeeds and signs nothing, except in a release.',
  },

  waitForCompletion: {
    parse: values.parseBoolean,
    usedBy: ['sign', 'resubmit'],
    toleratedBy: ['collect'],
    default: 'true',
    description:
      'Wait for the result. If false, the request is left running, to be collected later.',
  },
  waitForCompletionTimeoutInSeconds: {
    parse: values.parseDuration,
    usedBy: DOWNLOADING,
    default: 'an hour for processing, and another hour for approval',
    description: 'How long to wait for the result, in seconds or as `90s`, `10m` or `2h`.',
  },
  serviceUnavailableTimeoutInSeconds: {
    parse: values.parseDuration,
    usedBy: ONLINE,
    toleratedBy: ALL,
    default: '600',
    description: 'How long one call to the service is retried, in total. With 0, it is tried once.',
  },
  downloadSignedArtifactTimeoutInSeconds: {
    parse: values.parseDuration,
    usedBy: DOWNLOADING,
    default: '300',
    description: 'How long a download may go without progress. With 0, there is no limit.',
  },
  cancelAbandoned: {
    parse: values.parseBoolean,
    usedBy: ['sign', 'resubmit'],
    toleratedBy: ['collect'],
    default: 'true, except that a request stays open when its approval times out',
    description: 'Cancel the request if signstep stops waiting for it.',
    inAction:
      'A drop-in step, which sends `github-artifact-id` through the connector, does this only if you set it.',
  },
  reuseRequest: {
    parse: values.parseBoolean,
    usedBy: ['sign', 'resubmit'],
    toleratedBy: ['collect'],
    default: 'true',
    description:
      "When a job is re-run, go on with the earlier attempt's request for the same content.",
  },

  notifyUrl: {
    parse: values.parseSecureUrl,
    usedBy: DOWNLOADING,
    toleratedBy: ALL,
    isSecret: true,
    description: "A chat's incoming webhook, which is told when a request waits for approval.",
  },

  outputArtifactDirectory: {
    parse: values.parsePath,
    usedBy: ONLINE,
    value: 'folder',
    description:
      'The directory for the results. What is there already is kept. Without it, the signed files replace their originals.',
  },
  skipDecompress: {
    parse: values.parseBoolean,
    usedBy: DOWNLOADING,
    default: 'false',
    description: 'Keep a result that is a zip as it is, without unpacking it.',
  },
  verify: {
    parse: values.parseBoolean,
    usedBy: [...DOWNLOADING, 'hash'],
    default: 'true',
    description: 'Check the result before it is put in place.',
  },
  expectedSigner: {
    ...LIST,
    usedBy: [...DOWNLOADING, 'check', 'hash', 'verify'],
    value: 'thumbprint',
    description:
      'Who must have signed: certificate thumbprints (SHA-1 or SHA-256), OpenPGP fingerprints or common names. A name must be exact. A thumbprint also makes its certificate trusted.',
  },
  publicKey: {
    parse: values.parsePath,
    usedBy: [...DOWNLOADING, 'verify'],
    default: "the request's certificate or GPG key",
    description:
      'A file of OpenPGP keys, certificates or public keys, for signatures that do not carry their own key.',
  },
  trustedRoots: {
    parse: values.parsePath,
    usedBy: [...DOWNLOADING, 'check', 'verify'],
    toleratedBy: ALL,
    description:
      "A PEM file of further trusted certificates, for signers and for timestamps. A signer's own certificate may stand in it.",
  },
  allow: {
    parse: values.parseAllowRules,
    take: (lines: object) => values.parseAllowRules(values.toList(lines).join('\n')),
    usedBy: [...DOWNLOADING, 'check', 'verify'],
    value: 'kind[: glob]',
    description:
      'Problems that you accept: a kind, or `kind: glob` for some files at any depth. The kinds are `unsigned`, `self-signed`, `untrusted`, `no-timestamp`, `stale`, `unusable`, `replaced`, `misconfigured`, `other-commit` and `unchecked`.',
  },
  failOn: {
    parse: values.parseProblemKinds,
    take: (kinds: object) => values.parseProblemKinds(values.toList(kinds).join()),
    usedBy: [...DOWNLOADING, 'check', 'verify'],
    value: 'kinds',
    description:
      'Kinds of problem that fail the step where they would only warn, such as `unsigned` and `unchecked`.',
  },
  ignoreUnsignable: {
    parse: values.parseBoolean,
    usedBy: ['verify'],
    default: 'true for the files that no line asks for by name or extension',
    description:
      'When verifying, skip files that cannot hold a signature, such as a README. At least one file must still be checked.',
  },
  refresh: {
    ...LIST,
    usedBy: [...DOWNLOADING, 'check'],
    value: 'path',
    description:
      'Files that describe the signed files and must be brought up to date, as paths or globs: checksum files, updater and package manifests, blockmaps and Tauri signatures.',
  },
  checksums: {
    parse: values.parsePath,
    usedBy: DOWNLOADING,
    description:
      "Write the result's digests to a checksum file, in the form that `sha256sum -c` reads. Its lines for other files stay.",
  },
  tauriPrivateKey: {
    parse: String,
    usedBy: [...DOWNLOADING, 'check'],
    toleratedBy: ALL,
    isSecret: true,
    variable: 'TAURI_SIGNING_PRIVATE_KEY',
    description: "Tauri's updater key, with which `refresh` makes each `<file>.sig` anew.",
  },
  tauriPrivateKeyPassword: {
    parse: String,
    usedBy: [...DOWNLOADING, 'check'],
    toleratedBy: ALL,
    isSecret: true,
    variable: 'TAURI_SIGNING_PRIVATE_KEY_PASSWORD',
    description: 'The password of `tauri-private-key`, if it has one.',
  },
  uploadSignedArtifact: {
    parse: values.parseBoolean,
    usedBy: [...DOWNLOADING, 'hash'],
    fronts: ['action'],
    default: 'true',
    description:
      'Upload the result as a workflow artifact. A drop-in step does this only if you set it.',
  },
  signedArtifactName: {
    parse: values.parseArtifactName,
    usedBy: [...DOWNLOADING, 'hash'],
    fronts: ['action'],
    default: 'a name that is unique in the run',
    description: 'The name of the uploaded workflow artifact.',
  },
  retentionDays: {
    parse: values.parseDays,
    usedBy: [...DOWNLOADING, 'hash'],
    fronts: ['action'],
    default: "the repository's setting",
    description: 'How many days GitHub keeps the uploaded workflow artifact.',
  },
  commentOnPullRequest: {
    parse: values.parseBoolean,
    usedBy: [...DOWNLOADING, 'hash'],
    fronts: ['action'],
    default: 'false',
    description: 'Keep one comment on the pull request, with what was signed and where to get it.',
  },

  hashAlgorithm: {
    parse: values.parseDigest,
    usedBy: ['hash'],
    value: 'name',
    default: '`sha256`',
    description:
      'The digest for hash signing: `sha1`, `sha256`, `sha384` or `sha512`, or the OID of one.',
  },
  rsaPadding: {
    parse: values.createEnumParser('pkcs1', 'pss'),
    usedBy: ['hash'],
    value: 'pkcs1|pss',
    default: '`pkcs1`',
    description: 'The padding for hash signing with an RSA key: `pkcs1` or `pss`.',
  },
  signatureFormat: {
    parse: values.createEnumParser('asn1', 'ieee'),
    usedBy: ['hash'],
    value: 'asn1|ieee',
    default: '`asn1`',
    description: 'The signature format for hash signing with an ECDSA key: `asn1` or `ieee`.',
  },
} satisfies Record<string, OptionSpec>;

export type OptionName = keyof typeof OPTIONS;
export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

/** What every front end makes of its caller's settings. */
export type Options = { [Name in OptionName]?: ReturnType<(typeof OPTIONS)[Name]['parse']> };

export function getSpec(name: OptionName): OptionSpec {
  return OPTIONS[name];
}

export function isOffered(name: OptionName, front: FrontEnd): boolean {
  return getSpec(name).fronts?.includes(front) ?? true;
}

/** A check accepts every option that a signing does. */
export function isAccepted(name: OptionName, operation: Operation): boolean {
  const { usedBy, toleratedBy = [] } = getSpec(name);
  if ([...usedBy, ...toleratedBy].includes(operation)) return true;
  return operation === 'check' && usedBy.includes('sign');
}

/** The action's outputs. */
export const OUTPUTS = {
  'signing-request-id': "The request's id, set as soon as it is known.",
  'signing-request-web-url': "The address of the request's page.",
  'signpath-api-url': 'The root of the REST API.',
  'signed-artifact-download-url':
    'The address from which `api-token` can download the signed artifact.',
  status:
    'The last status that was read, such as `Completed`. With several requests, it is the worst one.',
  signed: '`true` only when signed files are in place.',
  reused:
    '`true` when every request came from an earlier attempt of the run, so that no new one was needed.',
  'signed-files': 'A JSON list with `path`, `sha256`, `signer` and more for each file.',
  'signed-files-path':
    'The path of a file with the same JSON, for results that are too large for an output.',
  'signed-artifact-id': 'The id of the uploaded workflow artifact.',
  'signed-artifact-name': 'The name of the uploaded workflow artifact.',
  'signed-artifact-url': 'The page of the uploaded workflow artifact.',
};

export type OutputName = keyof typeof OUTPUTS;
