// The commands that run a packager: record, replay and package.
import type { Option } from 'commander';
import { SignstepError } from '../../base/errors.js';
import { formatPath } from '../../base/files/paths.js';
import { quoteForShell } from '../../base/spelling.js';
import { PASS_VARIABLE } from '../../signing/helper/client.js';
import {
  createDirectSigner,
  createHelperSigner,
  forwardCall,
  GivenOptions,
  isForHelper,
  makePlan,
  packageRelease,
  readPassSettings,
  record,
  replay,
  type Host,
} from '../../signing/index.js';
import {
  appendValue,
  createFlag,
  createOptionFlags,
  listFlags,
  readRawOptions,
  type CommandCall,
  type CommandSpec,
} from '../command.js';
import { createCommandHost, ORIGIN_FLAGS } from '../host.js';
import { createPackager } from '../packager.js';
import { describeOutcome, getOriginSettings } from './signing.js';

interface Flags {
  outputs: string[];
}

const OUTPUTS_FLAG = createFlag(
  '--outputs <glob>',
  'The installers that the command writes. Can be repeated.',
)
  .argParser(appendValue)
  .makeOptionMandatory();

const PASS_FLAGS = [OUTPUTS_FLAG, ...createOptionFlags(['allow', 'alreadySigned', 'trustedRoots'])];

/** The packager waits for each request, and its outputs are signed where they are. */
const NOT_FOR_PACKAGE = [
  'artifact-url',
  'artifact-sha256',
  'wait-for-completion',
  'output-artifact-directory',
  'skip-decompress',
];
const isForPackage = (flag: Option): boolean => !NOT_FOR_PACKAGE.includes(flag.name());

export const PACKAGING_COMMANDS: CommandSpec<Flags>[] = [
  {
    usage: 'package <command...>',
    description:
      'Run a packager twice, and sign its installers and all inside them in two requests.',
    examples: [
      'package --outputs setup.exe --via sandbox -- makensis installer.nsi',
      'package --outputs "dist/*.exe" --refresh dist/latest.yml -- npx electron-builder --win',
    ],
    flags: [OUTPUTS_FLAG, ...listFlags('sign').filter(isForPackage), ...ORIGIN_FLAGS],
    run: runPackage,
  },
  {
    usage: 'record <store> <command...>',
    description:
      'Run a packager, and gather in a folder the files that it wants signed. It needs no token.',
    examples: ['record store --outputs setup.exe -- makensis installer.nsi'],
    flags: PASS_FLAGS,
    async run(call) {
      const [store = '', ...words] = call.command.args;
      const files = await record(readPass(call, store, words).settings, call.context);
      await call.report({ files }, '');
    },
  },
  {
    usage: 'replay <store> <command...>',
    description:
      'Run a packager again, and give it the signed files of that folder. It needs no token.',
    examples: ['replay store --outputs setup.exe -- makensis installer.nsi'],
    flags: PASS_FLAGS,
    async run(call) {
      const [store = '', ...words] = call.command.args;
      const { settings } = readPass(call, store, words);
      const outputs = (await replay(settings, call.context)).list();
      const names = outputs.map((file) => formatPath(settings.cwd, file));
      await call.report({ outputs }, names.join('\n'));
    },
  },
];

function readPass(
  { command, flags: { outputs }, context }: CommandCall<Flags>,
  store: string,
  words: readonly string[],
): { given: GivenOptions; host: Host; settings: ReturnType<typeof readPassSettings> } {
  const given = new GivenOptions({ ...readRawOptions(command), files: outputs }, 'cli');
  if (!given.has('files')) given.refuse('--outputs is empty. Name the installers.');
  given.throwIfInvalid();
  if (process.env[PASS_VARIABLE]) {
    throw new SignstepError(
      'usage',
      `signstep ${command.name()} cannot run inside a packager's pass.`,
      {
        hint: 'Let the hook call "signstep sign <file>".',
      },
    );
  }
  const host = createCommandHost(command, context);
  const printsToStderr = command.getOptionValue('json') === true;
  const packager = createPackager({ ...host, words, printsToStderr, signal: context.signal });
  return {
    given,
    host,
    settings: readPassSettings(given.options, host, { store, outputs, packager }),
  };
}

async function runPackage(call: CommandCall<Flags>): Promise<void> {
  const { command, flags, context, report } = call;
  const { given, host, settings } = readPass(call, '.', command.args);

  function describeReplay(store: string): string {
    const { allow = [], 'already-signed': skip, 'trusted-roots': roots } = given.toSettings();
    const values = {
      outputs: flags.outputs,
      allow,
      'already-signed': skip,
      'trusted-roots': roots,
    };
    const passFlags = Object.entries(values).flatMap(([name, value = []]) =>
      [value].flat().flatMap((each) => [`--${name}`, each]),
    );
    return ['signstep', 'replay', store, ...passFlags, '--', ...command.args]
      .map(quoteForShell)
      .join(' ');
  }
  function createOwnSigner(): ReturnType<typeof createDirectSigner> {
    const plan = makePlan(given, host);
    if (plan.mode === 'sign')
      plan.settings = { ...plan.settings, ...getOriginSettings(command, host) };
    return createDirectSigner(plan, host, describeReplay);
  }

  const signer = isForHelper(process.env, { command: 'sign', front: 'cli', options: given.raw })
    ? await createHelperSigner(given, host, (...args) => forwardCall(process.env, ...args), context)
    : createOwnSigner();
  const result = await packageRelease(settings, signer, context);
  await report(result, describeOutcome({ kind: 'signing', result }, host.cwd));
}
