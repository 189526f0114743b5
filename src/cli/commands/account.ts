import { X509Certificate } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { Option, type Command } from 'commander';
import { httpStatusOf, SignstepError } from '../../base/errors.js';
import { formatBytes, formatCount } from '../../base/text.js';
import type { Organization, Quota } from '../../service/index.js';
import { addOptionFlags } from '../flags.js';
import { addApiCommand, connect, report, type Invocation } from '../invocation.js';
import { columns } from '../terminal.js';

export function addAccountCommands(program: Command, invocation: Invocation): void {
  const whoami = addApiCommand(program, 'whoami', 'Print whose token this is.', ['whoami']).action(
    async () => {
      const user = await connect(whoami, invocation).client.users.me();
      await report(
        whoami,
        invocation,
        user,
        () => `${user.name} (${user.userType}, ${user.role}, ${user.userId})`,
      );
    },
  );

  const quota = addApiCommand(program, 'quota', "Print the organization's yearly quotas.", [
    'quota --json',
  ]).action(async () => {
    const organization = await connect(quota, invocation).client.organization.get();
    await report(quota, invocation, organization, () => describeQuotas(organization));
  });

  const policies = addApiCommand(
    program,
    'policies',
    'List the policies that the token may submit to.',
    ['policies'],
  );
  addOptionFlags(policies, ['projectSlug']).action(async () => {
    const { client, options } = connect(policies, invocation);
    const found = await client.policies.mine({ projectSlug: options.projectSlug });
    const rows = found.map((each) => [
      each.projectSlug,
      each.signingPolicySlug,
      [each.keyType, each.keySizeInBits].join(' '),
    ]);
    await report(policies, invocation, found, () =>
      columns([['PROJECT', 'POLICY', 'KEY'], ...rows]),
    );
  });

  addCertificateCommand(program, invocation);
}

function describeQuotas({ name, quotas }: Partial<Organization>): string {
  const usage = (state: Quota | undefined, format: (amount: number) => string): string => {
    if (!state) return 'not given';
    const { currentlyUsed: used, quota } = state;
    if (typeof quota !== 'number') return `${format(used)} used, no limit`;
    return `${format(used)} of ${format(quota)} used${quota ? ` (${Math.floor((used / quota) * 100)}%)` : ''}`;
  };
  return columns([
    ['Organization', name ?? ''],
    ['Period', [quotas?.quotaPeriodStart, quotas?.quotaPeriodEnd].join(' to ')],
    ['Artifact size', usage(quotas?.yearlyMaxSizeOfArtifactsInBytes, formatBytes)],
    ['Signatures', usage(quotas?.yearlyMaxNumberOfIndividualSignatures, formatCount)],
  ]);
}

function addCertificateCommand(program: Command, invocation: Invocation): void {
  const command = addApiCommand(
    program,
    'certificate',
    "Print a policy's X.509 certificate or GPG key.",
    [
      'certificate --project-slug widget --signing-policy-slug release-signing',
      'certificate --format der --output signer.cer',
    ],
  );
  addOptionFlags(command, ['projectSlug', 'signingPolicySlug'])
    .addOption(
      new Option(
        '--format <format>',
        "By default pem, or gpg where the policy's key is a GPG key.",
      ).choices(['pem', 'der', 'gpg']),
    )
    .option('--output <file>', 'Write it to a file.')
    .action(
      async ({
        format,
        output,
        json,
      }: {
        format?: 'pem' | 'der' | 'gpg';
        output?: string;
        json?: true;
      }) => {
        const { client, options } = connect(command, invocation, {
          required: ['projectSlug', 'signingPolicySlug'],
        });
        const policy = [options.projectSlug ?? '', options.signingPolicySlug ?? ''] as const;
        const gpg = (): Promise<Uint8Array> => client.policies.gpgPublicKey(...policy);
        const x509 = async (): Promise<Uint8Array> => {
          const certificate = parseCertificate(await client.policies.x509Certificate(...policy));
          return format === 'der' ? certificate.raw : Buffer.from(certificate.toString());
        };
        const orGpg = (error: unknown): Promise<Uint8Array> => {
          const mayBeGpg = !format && [400, 404].includes(httpStatusOf(error) ?? 0);
          return mayBeGpg ? gpg().catch(() => Promise.reject(error)) : Promise.reject(error);
        };
        const bytes = Buffer.from(await (format === 'gpg' ? gpg() : x509().catch(orGpg)));

        const isText = bytes.toString('latin1', 0, 64).includes('-----BEGIN');
        if (output) writeFileSync(output, bytes);
        if (json)
          await invocation.terminal.printJson(
            isText ? { text: bytes.toString() } : { base64: bytes.toString('base64') },
          );
        else if (!output && isText) invocation.terminal.print(bytes.toString().trimEnd());
        else if (!output) await invocation.terminal.printBytes(bytes);
      },
    );
}

/** The service chooses between DER and PEM, so it is converted here. */
function parseCertificate(bytes: Uint8Array): X509Certificate {
  try {
    return new X509Certificate(bytes);
  } catch (cause) {
    throw new SignstepError('bad-result', 'What the service gave is not an X.509 certificate.', {
      cause,
    });
  }
}
