import type { Command } from 'commander';
import { displayPath } from '../../files/paths.js';
import { readWorkflowFile } from '../../github/workflow-file.js';
import { urlSecretsIn, type RawInputs } from '../../options/inputs.js';
import { makePlan } from '../../options/plan.js';
import type { InputName } from '../../options/table.js';
import { execute, type Outcome } from '../../execute/execute.js';
import { failureOf, logFindings } from '../../execute/findings.js';
import { addInputFlags, rawInputsOf } from '../flags.js';
import { addOriginFlags, findOrigin } from '../origin.js';
import { addCommand, report, SERVICE_FLAGS, settingOf, type Invocation } from '../invocation.js';

const POLICY: InputName[] = ['project-slug', 'signing-policy-slug', 'artifact-configuration-slug'];
const PACKING: InputName[] = ['parameters', 'root', 'archive', 'already-signed'];
const CHECKING: InputName[] = ['verify', 'expected-signer'];
const COLLECTING: InputName[] = [
  'output-artifact-directory',
  'skip-decompress',
  ...CHECKING,
  'refresh',
  'wait-for-completion-timeout-in-seconds',
  'download-signed-artifact-timeout-in-seconds',
];
const SUBMITTING: InputName[] = ['description', 'wait-for-completion', 'cancel-abandoned'];
const ROUTE: InputName[] = [...SERVICE_FLAGS, 'via', 'if-no-token'];

interface Spec {
  usage: string;
  description: string;
  examples: string[];
  flags: InputName[];
  hasOrigin?: boolean;
  /** The inputs that the command's name and its arguments stand for. */
  inputs(args: string[]): RawInputs;
}

const SPECS: Spec[] = [
  {
    usage: 'sign [files...]',
    description: 'Sign files, verify the result, and replace the originals.',
    examples: [
      'sign app.exe --via sandbox',
      'sign "dist/*.exe" --project-slug widget --signing-policy-slug release-signing',
    ],
    flags: [
      ...POLICY,
      ...PACKING,
      'artifact-url',
      'artifact-sha256',
      ...SUBMITTING,
      ...COLLECTING,
      ...ROUTE,
    ],
    hasOrigin: true,
    inputs: (files) => ({ files }),
  },
  {
    usage: 'collect <ids...>',
    description:
      'Wait for earlier requests, by id or web link, and fetch their results into this folder.',
    examples: ['collect "$id" --output-artifact-directory signed'],
    flags: [...COLLECTING, ...SERVICE_FLAGS],
    inputs: (ids) => ({ 'signing-request-id': ids }),
  },
  {
    usage: 'resubmit <id>',
    description:
      "Sign an earlier request's artifact under another policy, and fetch the result into this folder.",
    examples: ['resubmit "$id" --signing-policy-slug release-signing'],
    flags: ['project-slug', 'signing-policy-slug', ...SUBMITTING, ...COLLECTING, ...SERVICE_FLAGS],
    inputs: (ids) => ({ 'resubmit-request-id': ids }),
  },
  {
    usage: 'hash <files...>',
    description: "Sign each file's hash, and write the signature to <file>.sig.",
    examples: ['hash app.tar.gz', 'hash app.tar.gz --hash-algorithm sha512 --rsa-padding pss'],
    flags: [
      ...POLICY,
      'description',
      'hash-algorithm',
      'rsa-padding',
      'signature-format',
      'root',
      'output-artifact-directory',
      ...CHECKING,
      ...ROUTE,
    ],
    inputs: (files) => ({ files, mode: 'hash' }),
  },
  {
    usage: 'verify <files...>',
    description: 'Check that every file is validly signed. It needs no token and no network.',
    examples: ['verify app.exe', 'verify "dist/*.exe" --expected-signer "$thumbprint" --json'],
    flags: ['expected-signer'],
    inputs: (files) => ({ files, mode: 'verify' }),
  },
  {
    usage: 'check [files...]',
    description: 'Look for mistakes that would make signing these files fail, and sign nothing.',
    examples: ['check "dist/*.exe" --project-slug widget --signing-policy-slug release-signing'],
    flags: [...POLICY, ...PACKING, 'output-artifact-directory', 'refresh', ...ROUTE],
    hasOrigin: true,
    inputs: (files) => ({ files, mode: 'check' }),
  },
];

export function addSigningCommands(program: Command, invocation: Invocation): void {
  for (const spec of SPECS) {
    const command = addInputFlags(
      addCommand(program, spec.usage, spec.description, spec.examples),
      spec.flags,
    );
    if (spec.hasOrigin) addOriginFlags(command);
    command.action(() => run(command, spec.inputs(command.args), invocation));
  }
}

async function run(command: Command, own: RawInputs, invocation: Invocation): Promise<void> {
  const { terminal, context } = invocation;
  const raw = { ...rawInputsOf(command), ...own };
  terminal.secrets.push(...urlSecretsIn(raw));
  const setting = settingOf();
  const plan = makePlan(raw, setting);
  if (plan.mode === 'verify') plan.job.skipsHashes = !command.getOptionValue('json');
  const outcome = await execute(
    plan,
    {
      origin: () => findOrigin(command),
      buildSettings: () => readWorkflowFile(process.env, undefined, context),
    },
    context,
  );
  if (outcome.kind === 'check') logFindings(outcome.result.findings, context);
  await report(command, invocation, outcome.result, () => describe(outcome, setting.cwd));
  const failure = failureOf(outcome);
  if (failure) throw failure;
}

/** For scripts: the paths that were placed, or the ids of requests that are left running. */
function describe({ kind, result }: Outcome, cwd: string): string {
  if (kind !== 'signing') return '';
  const paths = result.files.map((file) => displayPath(cwd, file.path));
  return (result.signed ? paths : result.requests.map(({ id }) => id)).join('\n');
}
