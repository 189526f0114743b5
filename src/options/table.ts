// Every input and output, once. action.yml, the CLI's help and the reference pages come from here.
import { parameters } from './parameters.js';
import * as values from './values.js';

export interface InputSpec<T = unknown> {
  parse: values.Parser<T>;
  description: string;
  /** In words. The real ones are set in the plan, since several depend on the route. */
  default?: string;
  /** What the CLI's help calls the value. */
  value?: string;
  isSecret?: boolean;
}

export const INPUTS = {
  'api-token': {
    parse: values.apiToken,
    isSecret: true,
    description: 'The API token of a user who is a submitter of the signing policy.',
  },
  'trusted-build-system-token': {
    parse: values.token,
    isSecret: true,
    description:
      "The token of a trusted build system. With it, the request goes to the REST API and carries the build's origin.",
  },
  'organization-id': {
    parse: values.uuid,
    value: 'uuid',
    description: 'The SignPath organization.',
  },
  'project-slug': { parse: values.slug, value: 'slug', description: 'The project.' },
  'signing-policy-slug': { parse: values.slug, value: 'slug', description: 'The signing policy.' },
  'artifact-configuration-slug': {
    parse: values.slug,
    value: 'slug',
    default: "the project's",
    description: 'The artifact configuration.',
  },
  parameters: {
    parse: parameters,
    value: 'name=value',
    description:
      'Values for the artifact configuration, one a line: `name: text`, `name=text` or `name: "JSON string"`.',
  },
  description: {
    parse: values.description,
    default: 'repository, ref and run',
    description: "Shown on the request's page. The connector takes none.",
  },

  files: {
    parse: values.lines,
    description:
      'Source: paths, folders or globs, one a line. A line that starts with `!` excludes.',
  },
  root: {
    parse: values.path,
    value: 'folder',
    default: 'the folder that holds where each line starts',
    description: 'The folder that paths in the zip start from.',
  },
  archive: {
    parse: values.boolean,
    default: 'true, unless `files` is one literal file',
    description:
      'Send the files as one zip. If false, each file gets a request of its own, eight at a time.',
  },
  'already-signed': {
    parse: values.oneOf('sign', 'skip'),
    value: 'sign|skip',
    default: '`sign`',
    description: '`skip` leaves out files that carry a valid signature.',
  },
  'github-artifact-id': {
    parse: values.artifactId,
    description:
      'Source: a workflow artifact of this run, by the `artifact-id` output of `actions/upload-artifact`.',
  },
  'signing-request-id': {
    parse: values.requests,
    description: 'Source: collect earlier requests, one id or web link a line.',
  },
  'resubmit-request-id': {
    parse: values.request,
    description:
      "Source: sign an earlier request's artifact under this policy. An id or a web link.",
  },
  'artifact-url': {
    parse: values.artifactUrl,
    value: 'url',
    description: 'Source: an HTTPS address from which the service fetches the file itself.',
  },
  'artifact-sha256': {
    parse: values.sha256,
    value: 'hex',
    description: 'The SHA-256 of the file at `artifact-url`.',
  },

  mode: {
    parse: values.oneOf('sign', 'check', 'verify', 'hash'),
    default: '`sign`',
    description:
      "`check` looks for mistakes and signs nothing. `verify` checks the signatures of `files`, and needs no token. `hash` signs the files' hashes and writes `<file>.sig`.",
  },
  via: {
    parse: values.oneOf('api', 'connector', 'sandbox'),
    value: 'api|sandbox',
    default: 'chosen from the other inputs',
    description:
      'The route: `api`, `connector` (in a workflow only), or `sandbox`, which needs no account and signs with a throwaway certificate.',
  },
  'api-url': {
    parse: values.serviceUrl,
    value: 'url',
    default: "the vendor's",
    description: 'The root of the REST API, with or without `/v1`.',
  },
  'connector-url': {
    parse: values.serviceUrl,
    default: "the vendor's",
    description: 'The base address of the GitHub connector.',
  },
  'github-token': {
    parse: values.token,
    isSecret: true,
    default: '`github.token`',
    description:
      'Lets the connector read the run and its artifact, and this action the workflow file.',
  },
  'if-no-token': {
    parse: values.oneOf('fail', 'skip'),
    value: 'fail|skip',
    default: '`fail`',
    description:
      'What to do if `api-token` is empty, as in a pull request from a fork. `skip` succeeds with a notice and signs nothing.',
  },

  'wait-for-completion': {
    parse: values.boolean,
    default: 'true',
    description:
      'Wait for the result. If false, the request is left running, to be collected later.',
  },
  'wait-for-completion-timeout-in-seconds': {
    parse: values.milliseconds,
    value: 'time',
    default: '10 minutes, not counting up to an hour of waiting for approval',
    description: 'The limit on the whole wait: seconds, or `90s`, `10m`, `2h`.',
  },
  'service-unavailable-timeout-in-seconds': {
    parse: values.milliseconds,
    value: 'time',
    default: '600',
    description: 'How long one call is retried, in total. 0 makes one attempt.',
  },
  'download-signed-artifact-timeout-in-seconds': {
    parse: values.milliseconds,
    value: 'time',
    default: '300',
    description: 'How long a download may go without progress. 0 sets no limit.',
  },
  'cancel-abandoned': {
    parse: values.boolean,
    default: 'true; false for a drop-in step',
    description: 'Cancel a request that is given up waiting for.',
  },

  'output-artifact-directory': {
    parse: values.path,
    value: 'folder',
    description:
      'Results go here, beside what is there already. Without it, signed `files` replace their originals.',
  },
  'skip-decompress': {
    parse: values.boolean,
    default: 'false',
    description: 'Keep the result as one file.',
  },
  verify: {
    parse: values.boolean,
    default: 'true; for a drop-in step a failure only warns',
    description: 'Check what comes back before it is placed.',
  },
  'expected-signer': {
    parse: values.lines,
    value: 'thumbprint',
    description:
      'Certificate thumbprints (SHA-1 or SHA-256) or common names, one a line. Prefer thumbprints: anyone can put a name in a certificate.',
  },
  refresh: {
    parse: values.lines,
    value: 'path',
    description:
      "Checksum files and electron-builder's `latest*.yml` files to bring up to date, one path or glob a line.",
  },
  'upload-signed-artifact': {
    parse: values.boolean,
    default: 'true; false for a drop-in step',
    description: 'Upload the result as a workflow artifact.',
  },
  'signed-artifact-name': {
    parse: values.artifactName,
    default: 'one that no other job, call or attempt has',
    description: "That artifact's name.",
  },
  'retention-days': {
    parse: values.days,
    default: "the repository's",
    description: 'How long that artifact is kept.',
  },

  'hash-algorithm': {
    parse: values.digest,
    value: 'name',
    default: '`sha256`',
    description: 'For hash signing: `sha1`, `sha256`, `sha384` or `sha512`, or the OID of one.',
  },
  'rsa-padding': {
    parse: values.oneOf('pkcs1', 'pss'),
    value: 'pkcs1|pss',
    default: '`pkcs1`',
    description: 'For hash signing with an RSA key: `pkcs1` or `pss`.',
  },
  'signature-format': {
    parse: values.oneOf('asn1', 'ieee'),
    value: 'asn1|ieee',
    default: '`asn1`',
    description: 'For hash signing with an ECDSA key: `asn1` or `ieee`.',
  },
} satisfies Record<string, InputSpec>;

export type InputName = keyof typeof INPUTS;
export const INPUT_NAMES = Object.keys(INPUTS) as InputName[];

export const OUTPUTS = {
  'signing-request-id': "The request's id, set as soon as it is known. Several are one a line.",
  'signing-request-web-url': "The request's page. Several are one a line.",
  'signpath-api-url': 'The root of the REST API.',
  'signed-artifact-download-url':
    'Where the signed artifact can be fetched with `api-token`. Several are one a line.',
  status:
    'The last status that was read, such as `Completed`. Of several, the one that went worst.',
  signed: '`true` only when signed files are in place.',
  'signed-files': 'A JSON list with `path`, `sha256`, `signer` and more for each file.',
  'signed-artifact-id': 'The id of the uploaded workflow artifact.',
  'signed-artifact-name': 'Its name.',
};

export type OutputName = keyof typeof OUTPUTS;
