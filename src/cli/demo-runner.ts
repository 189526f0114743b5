import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import type { LogLevel } from '../base/context.js';

export interface Step {
  /** The folder with `main.js` and `post.js`. */
  bundle: string;
  workspace: string;
  /** For the files through which a step talks to its runner. */
  runnerFolder: string;
  inputs: Record<string, string>;
  variables: Record<string, string>;
  onLine(level: LogLevel, text: string): void;
  signal: AbortSignal;
}

/** Runs the bundled action and its post step, with the variables and files that a runner gives. */
export async function runStep(
  step: Step,
): Promise<{ succeeded: boolean; outputs: Map<string, string> }> {
  const fileOf = (name: string): string => path.join(step.runnerFolder, name);
  const files = {
    GITHUB_OUTPUT: fileOf('output'),
    GITHUB_STATE: fileOf('state'),
    GITHUB_STEP_SUMMARY: fileOf('summary.md'),
  };
  for (const file of Object.values(files)) writeFileSync(file, '');
  const prefixed = (prefix: string, pairs: Iterable<[string, string]>): [string, string][] =>
    [...pairs].map(([name, value]) => [prefix + name, value]);
  const env = {
    ...Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !/^(INPUT|GITHUB|ACTIONS|STATE)_/.test(name)),
    ),
    ...Object.fromEntries(
      prefixed(
        'INPUT_',
        Object.entries(step.inputs).map(([name, value]) => [name.toUpperCase(), value]),
      ),
    ),
    ...files,
    ...step.variables,
    GITHUB_WORKSPACE: step.workspace,
    RUNNER_TEMP: step.runnerFolder,
  };

  const succeeded = await runScript('main.js', env, step);
  const state = Object.fromEntries(prefixed('STATE_', readCommandFile(files.GITHUB_STATE)));
  await runScript(
    'post.js',
    { ...env, ...state },
    { ...step, signal: new AbortController().signal },
  );
  return { succeeded, outputs: readCommandFile(files.GITHUB_OUTPUT) };
}

async function runScript(name: string, env: NodeJS.ProcessEnv, step: Step): Promise<boolean> {
  const child = spawn(process.execPath, [path.join(step.bundle, name)], {
    cwd: step.workspace,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  step.signal.addEventListener('abort', () => child.kill('SIGINT'), { once: true });
  createInterface({ input: child.stdout }).on('line', (line) => {
    const [, command, escaped = ''] = /^::([\w-]+)[^:]*::(.*)$/.exec(line) ?? [];
    if (command === undefined) step.onLine('info', line);
    else if (command === 'notice' || command === 'warning' || command === 'error') {
      step.onLine(command, escaped.replace(/%(0A|0D|25)/g, decodeURIComponent));
    }
  });
  const [code] = (await once(child, 'close')) as [number | null];
  return code === 0;
}

function readCommandFile(file: string): Map<string, string> {
  const entries = readFileSync(file, 'utf8').matchAll(/^(.+?)<<(.+?)\r?\n([^]*?)\r?\n\2\r?$/gm);
  return new Map([...entries].map(([, name = '', , value = '']) => [name, value]));
}
