import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { Option, type Command } from 'commander';
import { messageOf, SignstepError } from '../../base/errors.js';
import { IS_WINDOWS } from '../../base/files/paths.js';
import { decodeText } from '../../base/text-file.js';
import type { Sandbox, SandboxOptions } from '../../sandbox/index.js';
import { values } from '../../signing/index.js';
import { parsedBy, repeated } from '../flags.js';
import { addCommand, type Invocation } from '../invocation.js';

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

export function addSandboxCommand(program: Command, invocation: Invocation): void {
  const approval = (text: string): SandboxOptions['approval'] =>
    text === 'manual' ? text : values.milliseconds(text);
  addCommand(
    program,
    'sandbox',
    'Serve a local stand-in for the service until stopped, and print the variables to use.',
    [
      'sandbox --approval manual',
      'sandbox --artifact-configuration signpath.xml --allowed-branch main',
    ],
  )
    .option(
      '--port <number>',
      'The port on 127.0.0.1. Default: a free one.',
      parsedBy(values.count),
    )
    .option('--project-slug <slug>', 'The one project. Default: widget.', parsedBy(values.slug))
    .option(
      '--approval <manual|time>',
      'Hold each request until it is approved, or for a time.',
      parsedBy(approval),
    )
    .option(
      '--signing-time <time>',
      'How long signing takes at least.',
      parsedBy(values.milliseconds),
    )
    .addOption(
      new Option('--ending <status>', 'End every request so, in place of Completed.').choices(
        ENDINGS,
      ),
    )
    .option(
      '--artifact-configuration <file>',
      'An artifact configuration. Without one, every file is signed.',
    )
    .option(
      '--repository-url <url>',
      'An origin rule: a repository that may submit. Can be repeated.',
      repeated,
    )
    .option(
      '--allowed-branch <pattern>',
      'An origin rule: a branch or tag that may submit. Can be repeated.',
      repeated,
    )
    .option('--quota-bytes <count>', 'The yearly quota of unsigned bytes.', parsedBy(values.count))
    .option('--quota-signatures <count>', 'The yearly quota of signatures.', parsedBy(values.count))
    .option('--restrict-reads', 'Refuse to show the project, the policies and the organization.')
    .option(
      '--webhook-url <url>',
      'Post each ending here, with SIGNPATH_WEBHOOK_AUTHORIZATION as the header.',
    )
    .option('--certificate <file>', 'Write the throwaway certificate to a PEM file.')
    .action((flags: Flags) => serve(flags, invocation));
}

async function serve(flags: Flags, { terminal, context }: Invocation): Promise<void> {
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
      `The sandbox is running, with the policies test-signing, release-signing and ec-signing. Its RSA certificate has the thumbprint ${sandbox.thumbprint}. Stop it with Ctrl-C.`,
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
    throw new SignstepError('usage', `The sandbox could not start: ${messageOf(cause)}`, { cause });
  }
}
