import type { Command } from 'commander';
import { formatPath } from '../../base/files/paths.js';
import type { Settings } from '../../base/spelling.js';
import {
  forwardCall,
  execute,
  toFailure,
  GivenOptions,
  isForHelper,
  logFindings,
  makePlan,
  type HelperCall,
  type Host,
  type Outcome,
  type RawOptions,
} from '../../signing/index.js';
import {
  createFlag,
  listFlags,
  readRawOptions,
  appendValue,
  type CommandCall,
  type CommandSpec,
} from '../command.js';
import { createCommandHost, ORIGIN_FLAGS } from '../host.js';

export const SIGNING_COMMANDS: CommandSpec[] = [
  {
    usage: 'sign [files...]',
    description: 'Sign files, verify the result, and replace the originals.',
    examples: [
      'sign app.exe --via sandbox',
      'sign "dist/*.exe" --project-slug widget --signing-policy-slug release-signing',
    ],
    flags: [
      ...listFlags('sign'),
      ...ORIGIN_FLAGS,
      createFlag('--defer', 'After mode: setup, queue the files and return at once.'),
    ],
    run: sign,
  },
  {
    usage: 'collect <ids...>',
    description: 'Wait for earlier requests, and fetch their results.',
    examples: ['collect "$id" --files dist', 'collect "$id" --output-artifact-directory signed'],
    flags: [
      createFlag(
        '--files <path>',
        'The files that were sent, which are then signed in place. Can be repeated.',
      ).argParser(appendValue),
      ...listFlags('collect'),
      createFlag(
        '--branch <name>',
        'The ref that was built. With refs/tags/<name>, it is a release.',
      ),
    ],
    run: (call) => run(call, { signingRequestId: call.command.args }),
  },
  {
    usage: 'resubmit <id>',
    description: "Sign an earlier request's artifact under another policy.",
    examples: ['resubmit "$id" --signing-policy-slug release-signing'],
    flags: listFlags('resubmit'),
    run: (call) => run(call, { resubmitRequestId: call.command.args }),
  },
  {
    usage: 'hash <files...>',
    description: "Sign each file's hash, and write the signature to <file>.sig.",
    examples: ['hash app.tar.gz', 'hash app.tar.gz --hash-algorithm sha512 --rsa-padding pss'],
    flags: listFlags('hash'),
    run: (call) => run(call, { mode: 'hash', files: call.command.args }),
  },
  {
    usage: 'verify <files...>',
    description: 'Check that every file is signed and trusted. It needs no token.',
    examples: ['verify app.exe', 'verify "dist/*.exe" --expected-signer "$thumbprint" --json'],
    flags: listFlags('verify'),
    run: (call) => run(call, { mode: 'verify', files: call.command.args }),
  },
  {
    usage: 'check [files...]',
    description: 'Look for mistakes that would make signing these files fail, and sign nothing.',
    examples: ['check "dist/*.exe" --project-slug widget --signing-policy-slug release-signing'],
    flags: [...listFlags('check'), ...ORIGIN_FLAGS],
    run: (call) => run(call, { mode: 'check', files: call.command.args }),
  },
  {
    usage: 'flush',
    description:
      'After mode: setup, sign the files that "sign --defer" has queued, in one request.',
    examples: ['flush'],
    run: (call) => sendToHelper(call, createHelperCall('flush', {})),
  },
];

function sign(call: CommandCall): Promise<void> {
  const { command } = call;
  const raw = { ...readRawOptions(command), files: command.args };
  // The origin's flags go along, so that the helper refuses them and none is ignored.
  const flags = command.options
    .filter((flag) => command.getOptionValueSource(flag.attributeName()) === 'cli')
    .filter((flag) => !(flag.attributeName() in raw) && !['json', 'defer'].includes(flag.name()))
    .map((flag) => [`--${flag.name()}`, true] as const);
  const options = { ...raw, ...Object.fromEntries(flags) };
  const forHelper = createHelperCall(command.getOptionValue('defer') ? 'defer' : 'sign', options);
  if (isForHelper(process.env, forHelper)) return sendToHelper(call, forHelper);
  return run(call, raw);
}

function createHelperCall(command: HelperCall['command'], options: RawOptions): HelperCall {
  return { command, cwd: process.cwd(), front: 'cli', options, startupMs: performance.now() };
}

async function sendToHelper({ report, context }: CommandCall, call: HelperCall): Promise<void> {
  const result = await forwardCall(process.env, call, context);
  await report(result, describeOutcome({ kind: 'signing', result }, call.cwd));
}

async function run({ command, context, report }: CommandCall, source: RawOptions): Promise<void> {
  const host = createCommandHost(command, context);
  const given = new GivenOptions({ ...readRawOptions(command), ...source }, 'cli');
  if (command.name() === 'collect') given.requireRequestId();
  const plan = makePlan(given, host);
  if (plan.mode === 'verify') plan.skipsHashes = !command.getOptionValue('json');
  if (plan.mode === 'sign')
    plan.settings = { ...plan.settings, ...getOriginSettings(command, host) };
  const outcome = await execute(plan, host, context);
  if (outcome.kind === 'check') logFindings(outcome.result.findings, context);
  await report(outcome.result, describeOutcome(outcome, host.cwd));
  const failure = toFailure(outcome);
  if (failure) throw failure;
}

/** A command that we print may run outside this build, and must still know a release for one. */
export function getOriginSettings(command: Command, { run }: Host): Settings {
  const given = ORIGIN_FLAGS.map((each): [string, string | undefined] => [
    each.name(),
    command.getOptionValue(each.attributeName()) as string | undefined,
  ]);
  const tag = run?.isRelease && run.ref?.startsWith('refs/tags/') ? { branch: run.ref } : {};
  return { ...Object.fromEntries(given), ...tag };
}

/** For scripts: the paths that were placed, or the ids of requests that are left running. */
export function describeOutcome({ kind, result }: Outcome, cwd: string): string {
  if (kind !== 'signing') return '';
  const paths = result.files.map((file) => formatPath(cwd, file.path));
  return (result.signed ? paths : result.requests.map(({ id }) => id)).join('\n');
}
