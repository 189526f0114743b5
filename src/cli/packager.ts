// Runs a packager's command, with a `signstep` on its path that calls back to this process.
import { spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import path from 'node:path';
import { throwIfAborted, getMessage, SignstepError, tryOrUndefined } from '../base/errors.js';
import { IS_WINDOWS } from '../base/files/paths.js';
import { writeLauncher } from '../base/launcher.js';
import { createRuntimeDir, removeRuntimeDir } from '../base/runtime-dir.js';
import { HELPER_VARIABLE, PASS_VARIABLE } from '../signing/helper/client.js';
import { getVariableName, startServer, type Packager } from '../signing/index.js';

/** signstep ends with the command's own exit code. */
export class CommandFailedError extends SignstepError {
  constructor(
    message: string,
    readonly exitCode: number,
  ) {
    super('command', message);
  }
}

export interface PackagerCommand {
  words: readonly string[];
  tempFolder: string;
  /** With `--json`, standard output is for the result alone. */
  printsToStderr: boolean;
  signal: AbortSignal;
}

export function createPackager(command: PackagerCommand): Packager {
  return async (pass, answer) => {
    const runtimeDir = createRuntimeDir(command.tempFolder);
    const { address, bin } = runtimeDir;
    const tokens = TOKEN_VARIABLES.flatMap((name) => process.env[name]?.trim() ?? []).filter(
      Boolean,
    );
    const server = await startServer({ address, tokens, answer, onStop: () => undefined });
    try {
      const variables = writeLauncher(bin, { [HELPER_VARIABLE]: address, [PASS_VARIABLE]: pass });
      await runCommand(command, { ...buildEnvironment(bin, tokens), ...variables });
    } finally {
      await server.close();
      removeRuntimeDir(runtimeDir);
    }
  };
}

const TOKEN_VARIABLES = ['apiToken', 'trustedBuildSystemToken', 'notifyUrl'].map(getVariableName);
/** A shorter value could be part of any variable by chance. */
const SHORTEST_SOUGHT_TOKEN = 12;

/** Leaves out the tokens, also where a workflow has given them other names. */
function buildEnvironment(bin: string, tokens: readonly string[]): NodeJS.ProcessEnv {
  const holdsToken = (value = ''): boolean =>
    tokens.some((token) =>
      token.length < SHORTEST_SOUGHT_TOKEN ? value.trim() === token : value.includes(token),
    );
  // Windows ignores the case of a variable's name, and spells this one "Path".
  const kept = Object.entries(process.env).filter(
    ([name, value]) => name.toUpperCase() !== 'PATH' && !holdsToken(value),
  );
  return { ...Object.fromEntries(kept), PATH: [bin, process.env.PATH].join(path.delimiter) };
}

function killTree(child: ChildProcess, signal: NodeJS.Signals): void {
  const { pid } = child;
  if (pid === undefined) return;
  if (!IS_WINDOWS) tryOrUndefined(() => process.kill(-pid, signal));
  // Once the process has ended, Windows may give its id to another.
  else if (child.exitCode === null) spawnSync('taskkill', ['/T', '/F', '/PID', String(pid)]);
}

async function runCommand(
  { words: [program = '', ...args], printsToStderr, signal }: PackagerCommand,
  env: NodeJS.ProcessEnv,
): Promise<void> {
  // On Windows, Node by itself cannot start a script such as npx.cmd.
  const { default: spawn } = await import('cross-spawn');
  throwIfAborted(signal);
  // It gets a process group of its own, so that it can be stopped as a whole.
  const child = spawn(program, args, {
    env,
    stdio: [0, printsToStderr ? 2 : 1, 2],
    detached: !IS_WINDOWS,
  });
  const stop = (): void => {
    killTree(child, 'SIGTERM');
  };
  signal.addEventListener('abort', stop);
  const [code, killedBy] = (await once(child, 'exit')
    .catch((error: unknown) => {
      throw new CommandFailedError(`${program} could not be started: ${getMessage(error)}.`, 127);
    })
    .finally(() => signal.removeEventListener('abort', stop))) as [
    number | null,
    NodeJS.Signals | null,
  ];
  // Its child processes could still write an installer after signstep has removed the outputs.
  if (signal.aborted || killedBy) killTree(child, 'SIGKILL');
  throwIfAborted(signal);
  if (killedBy)
    throw new CommandFailedError(
      `${program} was killed by ${killedBy}.`,
      128 + constants.signals[killedBy],
    );
  if (code !== 0)
    throw new CommandFailedError(`${program} failed with exit code ${String(code)}.`, code ?? 1);
}
