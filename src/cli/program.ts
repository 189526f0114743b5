import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Command, CommanderError, Help } from 'commander';
import { createContext } from '../base/context.js';
import { describeError, SignstepError, toSignstepError } from '../base/errors.js';
import { findInDist } from '../base/launcher.js';
import { withSpelling } from '../base/spelling.js';
import { listSecrets, getSpelling, getVariableName } from '../signing/index.js';
import {
  addCommand,
  SECRETS,
  spellOutBooleans,
  findTokenFlag,
  withApi,
  type CommandSpec,
  type Invocation,
} from './command.js';
import { ACCOUNT_COMMANDS } from './commands/account.js';
import { INIT_COMMAND, PRODUCT_VERSION_COMMAND } from './commands/init.js';
import { PACKAGING_COMMANDS } from './commands/packaging.js';
import { REQUEST_COMMANDS } from './commands/requests.js';
import { SANDBOX_COMMAND } from './commands/sandbox.js';
import { SIGNING_COMMANDS } from './commands/signing.js';
import { CommandFailedError } from './packager.js';
import { Terminal } from './terminal.js';

const NOTES = `
Tokens have no flag. Set SIGNPATH_API_TOKEN and, to send the build's origin,
SIGNPATH_TRUSTED_BUILD_SYSTEM_TOKEN. SIGNPATH_<NAME> fills in the flag --<name>.
Exit code 0 is success, 1 a failure, and 2 wrong usage. A packager's own is passed on.

Examples:
  signstep demo
  signstep init dist
  signstep sign app.exe --via sandbox
  signstep verify app.exe`;

const TERM_WIDTH = 30;

/** A long flag gets a line of its own, or it would leave no room to wrap any description. */
function formatItem(term: string, width: number, description: string, helper: Help): string {
  const formatTerm = (shown: string): string =>
    Help.prototype.formatItem.call(helper, shown, width, description, helper);
  return term.length > width ? `  ${term}\n${formatTerm('')}` : formatTerm(term);
}

function findPackageFolder(): string {
  return path.dirname(findInDist());
}

const DEMO_COMMAND: CommandSpec = {
  usage: 'demo [files...]',
  description: 'Run the action against the sandbox, on a small program or on copies of files.',
  examples: ['demo', 'demo app.exe'],
  async run(call) {
    const { describeDemo, runDemo } = await import('./demo.js');
    const result = await runDemo(call.command.args, findPackageFolder(), call);
    await call.report(result, describeDemo(result));
  },
};

export function createProgram(invocation: Invocation): Command {
  const program = new Command('signstep')
    .description('Sign files with SignPath, and verify the result.')
    .exitOverride()
    .configureHelp({ padWidth: () => TERM_WIDTH, formatItem })
    .showHelpAfterError('Add --help to see the usage.')
    .configureOutput({
      outputError: (text) =>
        invocation.terminal.say('error', text.replace(/^error: /, '').trimEnd()),
    })
    .addHelpText('after', NOTES)
    .option('--version', 'Print the version.')
    .enablePositionalOptions()
    .on('option:version', () => {
      const manifest = readFileSync([findPackageFolder(), 'package.json'].join(path.sep), 'utf8');
      invocation.terminal.print((JSON.parse(manifest) as { version: string }).version);
      throw new CommanderError(0, 'version', '');
    });

  const apiCommands = [...REQUEST_COMMANDS, ...ACCOUNT_COMMANDS].map(withApi);
  for (const spec of [
    INIT_COMMAND,
    PRODUCT_VERSION_COMMAND,
    ...SIGNING_COMMANDS,
    ...PACKAGING_COMMANDS,
    ...apiCommands,
    SANDBOX_COMMAND,
    DEMO_COMMAND,
  ])
    addCommand(program, spec, invocation);
  return program;
}

/** The command line. Returns its exit code. */
export async function runCli(signal: AbortSignal): Promise<number> {
  const args = process.argv.slice(2);
  // What follows "--" can be a packager's command.
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const tokens = SECRETS.map((name) => [name, process.env[getVariableName(name)]] as const);
  const terminal = new Terminal(listSecrets(Object.fromEntries(tokens)));
  try {
    const mistake = findTokenFlag(own);
    if (mistake) throw new SignstepError('usage', mistake);
    const program = createProgram({ terminal, context: createContext(signal, terminal.onEvent) });
    await withSpelling(getSpelling('cli'), () =>
      program.parseAsync(spellOutBooleans(args), { from: 'user' }),
    );
    return 0;
  } catch (thrown) {
    const isUsage = thrown instanceof CommanderError;
    if (isUsage && thrown.exitCode === 0) return 0;
    const error = isUsage
      ? new SignstepError('usage', thrown.message.replace(/^error: /, ''))
      : toSignstepError(thrown);
    // Commander has printed its own.
    if (!isUsage) terminal.say('error', describeError(error));
    if (error.cause instanceof Error) terminal.say('debug', error.cause.stack ?? '');
    if (own.includes('--json') && !terminal.hasPrintedJson) {
      const { code, message, hint, requestId, httpStatus } = error;
      await terminal.printJson({ error: { code, message, hint, requestId, httpStatus } });
    }
    if (error instanceof CommandFailedError) return error.exitCode;
    return error.code === 'usage' ? 2 : 1;
  }
}
