import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { getMessage, SignstepError } from '../../base/errors.js';
import { IS_WINDOWS } from '../../base/files/paths.js';
import { decodeText } from '../../base/text-file.js';
import type { Sandbox, SandboxOptions } from '../../sandbox/index.js';
import { values } from '../../signing/index.js';
import { createFlag, appendValue, type CommandCall, type CommandSpec } from '../command.js';

interface Flags extends Pick<
  SandboxOptions,
  'port' | 'projectSlug' | 'approval' | 'ending' | 'restrictReads'
> {
  signingTime?: number;
  artifactConfiguration?: string;
  repositoryUrl?: string[];
  allowedBranch?: string[];
  quotaBytes?: number;
  quotaSignatures?: number;
  webhookUrl?: string;
  certificate?: string;
  json?: true;
}

const ENDINGS = [
  'ProcessingFailed',
  'MalwareScanFailed',
  'MalwareDetected',
  'ArtifactRetrievalFailed',
  'Denied',
  'Canceled',
];

const FLAGS = [
  createFlag('--port <number>', 'The port on 127.0.0.1. Default: a free one.', values.parseCount),
  createFlag('--project-slug <slug>', 'The one project. Default: widget.', values.parseSlug),
  createFlag(
    '--approval <manual|time>',
    'Hold each request until it is approved, or for a time.',
    (text) => (text === 'manual' ? text : values.parseDuration(text)),
  ),
  createFlag('--signing-time <time>', 'How long signing takes at least.', values.parseDuration),
  createFlag('--ending <status>', 'End every request so, in place of Completed.').choices(ENDINGS),
  createFlag('--artifact-configuration <file>', 'Sign by it. Without one, every file is signed.'),
  createFlag('--repository-url <url>', 'One that may submit. Can be repeated.').argParser(
    appendValue,
  ),
  createFlag('--allowed-branch <pattern>', 'One that may submit. Can be repeated.').argParser(
    appendValue,
  ),
  createFlag('--quota-bytes <count>', 'The yearly quota of unsigned bytes.', values.parseCount),
  createFlag('--quota-signatures <count>', 'The yearly quota of signatures.', values.parseCount),
  createFlag('--restrict-reads', 'Refuse to show the project, the policies and the organization.'),
  createFlag('--webhook-url <url>', 'Post each ending here, with SIGNPATH_WEBHOOK_AUTHORIZATION.'),
  createFlag('--certificate <file>', 'Write the throwaway certificate to a PEM file.'),
];

export const SANDBOX_COMMAND: CommandSpec<Flags> = {
  usage: 'sandbox',
  description: 'Serve a local stand-in for the service, and print the variables to use.',
  examples: [
    'sandbox --approval manual',
    'sandbox --artifact-configuration signpath.xml --allowed-branch main',
  ],
  flags: FLAGS,
  run: serve,
};

async function serve({ flags, terminal, context }: CommandCall<Flags>): Promise<void> {
  const sandbox = await start(flags, (message) => terminal.say('info', message));
  try {
    if (flags.certificate) writeFileSync(flags.certificate, sandbox.certificatePem);
    const variables = {
      SIGNPATH_API_URL: sandbox.apiUrl,
      SIGNPATH_CONNECTOR_URL: sandbox.connectorUrl,
      SIGNPATH_ORGANIZATION_ID: sandbox.organizationId,
      SIGNPATH_API_TOKEN: sandbox.apiToken,
      SIGNPATH_TRUSTED_BUILD_SYSTEM_TOKEN: sandbox.trustedBuildSystemToken,
      SIGNPATH_PROJECT_SLUG: sandbox.projectSlug,
      SIGNPATH_SIGNING_POLICY_SLUG: 'test-signing',
    };
    const assign = ([name, value]: [string, string]): string =>
      IS_WINDOWS ? `$env:${name}='${value}'` : `export ${name}=${value}`;
    if (flags.json) await terminal.printJson(variables, 0);
    else terminal.print(Object.entries(variables).map(assign).join('\n'));
    terminal.say(
      'info',
      `The sandbox is running, with the policies test-signing, release-signing and ec-signing.\nIts RSA certificate has the thumbprint ${sandbox.thumbprint}. Stop it with Ctrl-C.`,
    );
    if (!context.signal.aborted) await once(context.signal, 'abort');
  } finally {
    await sandbox.close();
  }
}

async function start(flags: Flags, onEvent: (message: string) => void): Promise<Sandbox> {
  const { startSandbox } = await import('../../sandbox/index.js');
  const { artifactConfiguration: file, webhookUrl: url } = flags;
  try {
    return await startSandbox({
      ...flags,
      signingMs: flags.signingTime,
      artifactConfiguration: file && decodeText(readFileSync(file)).text,
      originRules: { repositoryUrls: flags.repositoryUrl, allowedBranches: flags.allowedBranch },
      quota: { bytes: flags.quotaBytes, signatures: flags.quotaSignatures },
      webhook: url ? { url, authorization: process.env.SIGNPATH_WEBHOOK_AUTHORIZATION } : undefined,
      onEvent,
    });
  } catch (cause) {
    throw new SignstepError('usage', `The sandbox could not start: ${getMessage(cause)}`, {
      cause,
    });
  }
}
