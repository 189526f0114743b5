// The commands about the organization, its projects and its policies.
import { isUtf8 } from 'node:buffer';
import { X509Certificate } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { addAbortSignal } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Option } from 'commander';
import { getHttpStatus, getMessage, SignstepError, throwIfAborted } from '../../base/errors.js';
import { resolveUserPath } from '../../base/files/paths.js';
import { decodeText } from '../../base/text-file.js';
import { formatBytes, formatCount } from '../../base/text.js';
import { describeDifference, readConfigurationFile } from '../../configuration/index.js';
import type { Organization, Quota } from '../../service/index.js';
import { findBySlug, values } from '../../signing/index.js';
import { createFlag, type ApiCommand } from '../command.js';
import { formatColumns } from '../terminal.js';
import { CONFIGURATION_FILE } from './init.js';

const whoami: ApiCommand = {
  usage: 'whoami',
  description: 'Print whose token this is.',
  examples: ['whoami'],
  async run({ client, report }) {
    const user = await client.users.me();
    await report(user, `${user.name} (${user.userType}, ${user.role}, ${user.userId})`);
  },
};

const quota: ApiCommand = {
  usage: 'quota',
  description: "Print the organization's yearly quotas.",
  examples: ['quota --json'],
  async run({ client, report }) {
    const organization: Partial<Organization> = await client.organization.get();
    const { name = '', quotas } = organization;
    const rows = [
      ['Organization', name],
      ['Period', [quotas?.quotaPeriodStart, quotas?.quotaPeriodEnd].join(' to ')],
      ['Artifact size', describeUse(quotas?.yearlyMaxSizeOfArtifactsInBytes, formatBytes)],
      ['Signatures', describeUse(quotas?.yearlyMaxNumberOfIndividualSignatures, formatCount)],
    ];
    await report(organization, formatColumns(rows));
  },
};

function describeUse(state: Quota | undefined, format: (amount: number) => string): string {
  if (!state) return 'not given';
  const { currentlyUsed: used, quota: limit } = state;
  if (typeof limit !== 'number') return `${format(used)} used, no limit`;
  const share = limit ? ` (${Math.floor((used / limit) * 100)}%)` : '';
  return `${format(used)} of ${format(limit)} used${share}`;
}

const policies: ApiCommand = {
  usage: 'policies',
  description: 'List the policies that the token may submit to.',
  examples: ['policies'],
  inputs: ['projectSlug'],
  async run({ client, options, report }) {
    const found = await client.policies.mine({ projectSlug: options.projectSlug });
    const rows = found.map((each) => [
      each.projectSlug,
      each.signingPolicySlug,
      [each.keyType, each.keySizeInBits].join(' '),
    ]);
    await report(found, formatColumns([['PROJECT', 'POLICY', 'KEY'], ...rows]));
  },
};

const certificate: ApiCommand<{ format?: string; output?: string; json?: true }> = {
  usage: 'certificate',
  description: "Print a policy's X.509 certificate or GPG key.",
  examples: [
    'certificate --project-slug widget --signing-policy-slug release-signing',
    'certificate --format der --output signer.cer',
  ],
  required: ['projectSlug', 'signingPolicySlug'],
  flags: [
    new Option('--format <format>', 'By default pem, or gpg for a GPG key.').choices([
      'pem',
      'der',
      'gpg',
    ]),
    createFlag('--output <file>', 'Write it to a file.'),
  ],
  async run({ client, options, flags: { format, output, json }, terminal }) {
    const policy = [options.projectSlug ?? '', options.signingPolicySlug ?? ''] as const;
    const fetchGpgKey = (): Promise<Uint8Array> => client.policies.gpgPublicKey(...policy);
    const fetchCertificate = async (): Promise<Uint8Array> => {
      const parsed = parseCertificate(await client.policies.x509Certificate(...policy));
      return format === 'der' ? parsed.raw : Buffer.from(parsed.toString());
    };
    const fallBackToGpg = (error: unknown): Promise<Uint8Array> => {
      const mayBeGpg = !format && [400, 404].includes(getHttpStatus(error) ?? 0);
      return mayBeGpg ? fetchGpgKey().catch(() => Promise.reject(error)) : Promise.reject(error);
    };
    const bytes = Buffer.from(
      await (format === 'gpg' ? fetchGpgKey() : fetchCertificate().catch(fallBackToGpg)),
    );

    const isText = bytes.toString('latin1', 0, 64).includes('-----BEGIN');
    const value = isText ? { text: bytes.toString() } : { base64: bytes.toString('base64') };
    if (output) writeFileSync(output, bytes);
    if (json) await terminal.printJson(value);
    else if (!output && isText) terminal.print(bytes.toString().trimEnd());
    else if (!output) await terminal.printBytes(bytes);
  },
};

/** The service chooses between DER and PEM, so it is converted here. */
function parseCertificate(bytes: Uint8Array): X509Certificate {
  try {
    return new X509Certificate(bytes);
  } catch (cause) {
    throw new SignstepError('bad-result', 'The service gave no X.509 certificate.', { cause });
  }
}

const uploadConfiguration: ApiCommand<{ replace?: true }> = {
  usage: 'upload-configuration [file]',
  description: `Store an artifact configuration in a project. The file is ${CONFIGURATION_FILE} by default.`,
  examples: [
    'upload-configuration --project-slug widget --replace',
    'upload-configuration installer.xml --artifact-configuration-slug installer',
  ],
  required: ['projectSlug'],
  inputs: ['artifactConfigurationSlug'],
  flags: [createFlag('--replace', 'Replace a stored configuration that differs.')],
  async run({ command, client: { artifactConfigurations: stored }, options, flags, report }) {
    const { projectSlug: project = '', artifactConfigurationSlug: wanted } = options;
    const file = resolveUserPath(process.cwd(), command.args[0] ?? CONFIGURATION_FILE);
    const xml = await readConfigurationFile(file);
    const all = await stored.list(project);
    const found = wanted ? findBySlug(all, wanted) : all.find(({ isDefault }) => isDefault);
    const slug = found?.slug ?? wanted ?? 'default';
    const subject = `artifact configuration ${slug}`;
    if (!found) {
      await stored.create(project, { name: slug, slug, artifactConfigurationXml: xml });
      return report({ slug, outcome: 'created' }, `Created the ${subject}.`);
    }

    const previousXml = await stored.xml(project, slug);
    const difference = describeDifference(previousXml, xml);
    if (difference === undefined)
      return report(
        { slug, outcome: 'unchanged' },
        `The ${subject} is the same as the file already.`,
      );
    if (!flags.replace) {
      const message = `The stored ${subject} differs, and was left as it is. The file would remove the lines with "-", and add those with "+":\n${difference}`;
      const hint =
        'Add --replace to replace it, or give a new --artifact-configuration-slug to keep both.';
      throw new SignstepError('usage', message, { hint });
    }
    await stored.editXml(project, slug, xml);
    // What the service held before is printed, so that a replacement can be undone.
    const text = `Replaced the ${subject}. Until now it was:\n${previousXml.trimEnd()}`;
    return report({ slug, outcome: 'replaced', previousXml }, text);
  },
};

const audit: ApiCommand<{ signingRequests?: true; startTime?: Date; cursor?: string }> = {
  usage: 'audit',
  description: 'Print the audit log as JSON Lines.',
  examples: ['audit --start-time 2026-01-01 > audit.jsonl'],
  flags: [
    createFlag('--signing-requests', "Requests' events, in place of the administrative ones."),
    createFlag('--start-time <time>', 'Start at a time in ISO 8601.', values.parseTime),
    createFlag('--cursor <cursor>', 'Start at a cursor that the service gave.'),
  ],
  async run({ client: { auditLog }, flags, terminal }) {
    const events = auditLog[flags.signingRequests ? 'signingRequestEvents' : 'events'](flags);
    for await (const event of events) await terminal.printJson(event, 0);
  },
};

const anyRoute: ApiCommand<{ data?: string }> = {
  usage: 'api <method> <path>',
  description: 'Call any route. The path starts below the organization, or at v1/ or v1-pre/.',
  examples: [
    'api GET Projects',
    'api GET v1/Meta/SystemInfo',
    'api POST Projects/widget/Edit --data @project.json',
  ],
  flags: [createFlag('--data <json>', 'The JSON body, or @file, or @- for standard input.')],
  async run({ command, client, flags: { data }, terminal, context }) {
    const [method = '', path = ''] = command.args;
    const sent = data === undefined ? undefined : await readData(data, context.signal);
    const { location, json, body } = await client.request(method, path, { json: sent });
    if (location) terminal.say('info', `Location: ${location}`);
    if (json !== undefined) await terminal.printJson(json);
    else if (process.stdout.isTTY && isUtf8(body)) terminal.print(Buffer.from(body).toString());
    else await terminal.printBytes(body);
  },
};

async function readData(data: string, signal: AbortSignal): Promise<unknown> {
  try {
    if (!data.startsWith('@')) return JSON.parse(data);
    const bytes =
      data === '@-'
        ? await buffer(addAbortSignal(signal, process.stdin))
        : readFileSync(data.slice(1));
    return JSON.parse(decodeText(bytes).text);
  } catch (error) {
    throwIfAborted(signal);
    throw new SignstepError('usage', `--data is not JSON that can be read: ${getMessage(error)}`);
  }
}

export const ACCOUNT_COMMANDS = [
  whoami,
  quota,
  policies,
  certificate,
  uploadConfiguration,
  audit,
  anyRoute,
];
