import type { Command } from 'commander';
import { displayPath } from '../../base/files/paths.js';
import {
  callHelper,
  execute,
  failureOf,
  GivenOptions,
  HELPER_VARIABLE,
  isForHelper,
  logFindings,
  makePlan,
  type HelperCall,
  type Operation,
  type OptionName,
  type Outcome,
  type RawOptions,
} from '../../signing/index.js';
import { addOptionFlags, flagsOf, rawOptionsOf } from '../flags.js';
import { addOriginFlags, commandHost } from '../host.js';
import { addCommand, report, type Invocation } from '../invocation.js';

interface Spec {
  usage: string;
  description: string;
  examples: string[];
  operation: Operation;
  /** The option that its arguments stand for. */
  argument: OptionName;
}

const SPECS: Spec[] = [
  {
    usage: 'sign [files...]',
    description: 'Sign files, verify the result, and replace the originals.',
    examples: [
      'sign app.exe --via sandbox',
      'sign "dist/*.exe" --project-slug widget --signing-policy-slug release-signing',
    ],
    operation: 'sign',
    argument: 'files',
  },
  {
    usage: 'collect <ids...>',
    description: 'Wait for earlier requests, and fetch their results.',
    examples: ['collect "$id" --output-artifact-directory signed'],
    operation: 'collect',
    argument: 'signingRequestId',
  },
  {
    usage: 'resubmit <id>',
    description: "Sign an earlier request's artifact under another policy.",
    examples: ['resubmit "$id" --signing-policy-slug release-signing'],
    operation: 'resubmit',
    argument: 'resubmitRequestId',
  },
  {
    usage: 'hash <files...>',
    description: "Sign each file's hash, and write the signature to <file>.sig.",
    examples: ['hash app.tar.gz', 'hash app.tar.gz --hash-algorithm sha512 --rsa-padding pss'],
    operation: 'hash',
    argument: 'files',
  },
  {
    usage: 'verify <files...>',
    description: 'Check that every file is signed and trusted. It needs no token.',
    examples: ['verify app.exe', 'verify "dist/*.exe" --expected-signer "$thumbprint" --json'],
    operation: 'verify',
    argument: 'files',
  },
  {
    usage: 'check [files...]',
    description: 'Look for mistakes that would make signing these files fail, and sign nothing.',
    examples: ['check "dist/*.exe" --project-slug widget --signing-policy-slug release-signing'],
    operation: 'check',
    argument: 'files',
  },
];

export function addSigningCommands(program: Command, invocation: Invocation): void {
  for (const spec of SPECS) {
    const command = addOptionFlags(
      addCommand(program, spec.usage, spec.description, spec.examples),
      flagsOf(spec.operation),
    );
    if (spec.operation === 'sign' || spec.operation === 'check') addOriginFlags(command);
    if (spec.operation === 'sign') {
      command.option('--defer', 'After mode: setup, queue the files and return at once.');
    }
    command.action(() => {
      const raw = { ...rawOptionsOf(command), [spec.argument]: command.args };
      if (['hash', 'verify', 'check'].includes(spec.operation)) raw.mode = spec.operation;
      return spec.operation === 'sign'
        ? sign(command, raw, invocation)
        : run(command, raw, invocation);
    });
  }
  const flush = addCommand(
    program,
    'flush',
    'After mode: setup, sign the files that "sign --defer" has queued, in one request.',
    ['flush'],
  ).action(() => handOver(flush, callOf('flush', {}), invocation));
}

function sign(command: Command, raw: RawOptions, invocation: Invocation): Promise<void> {
  // The origin's flags go along, so that the helper refuses them and none is ignored.
  const flags = command.options
    .filter((flag) => command.getOptionValueSource(flag.attributeName()) === 'cli')
    .filter((flag) => !(flag.attributeName() in raw) && !['json', 'defer'].includes(flag.name()))
    .map((flag) => [`--${flag.name()}`, true] as const);
  const options = { ...raw, ...Object.fromEntries(flags) };
  const call = callOf(command.getOptionValue('defer') ? 'defer' : 'sign', options);
  if (isForHelper(process.env[HELPER_VARIABLE], call)) return handOver(command, call, invocation);
  return run(command, raw, invocation);
}

function callOf(command: HelperCall['command'], options: RawOptions): HelperCall {
  return { command, cwd: process.cwd(), front: 'cli', options, startupMs: performance.now() };
}

async function handOver(command: Command, call: HelperCall, invocation: Invocation): Promise<void> {
  const result = await callHelper(process.env[HELPER_VARIABLE], call, invocation.context);
  await report(command, invocation, result, () => describe({ kind: 'signing', result }, call.cwd));
}

async function run(command: Command, raw: RawOptions, invocation: Invocation): Promise<void> {
  const { context } = invocation;
  const host = commandHost(command, context);
  const plan = makePlan(new GivenOptions(raw, 'cli'), host);
  if (plan.mode === 'verify') plan.skipsHashes = !command.getOptionValue('json');
  const outcome = await execute(plan, host, context);
  if (outcome.kind === 'check') logFindings(outcome.result.findings, context);
  await report(command, invocation, outcome.result, () => describe(outcome, host.cwd));
  const failure = failureOf(outcome);
  if (failure) throw failure;
}

/** For scripts: the paths that were placed, or the ids of requests that are left running. */
function describe({ kind, result }: Outcome, cwd: string): string {
  if (kind !== 'signing') return '';
  const paths = result.files.map((file) => displayPath(cwd, file.path));
  return (result.signed ? paths : result.requests.map(({ id }) => id)).join('\n');
}
