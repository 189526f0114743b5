import type { Writable } from 'node:stream';
import { collectGarbageWith, type Collector } from '../../base/garbage.js';

/** Runs a front end as the whole process: signals stop it, and its result is the exit code. */
export async function runAsProcess(
  program: (signal: AbortSignal) => Promise<number>,
  outputs: readonly Writable[],
): Promise<never> {
  // Should the work be dropped halfway, that must not look like success.
  process.exitCode = 1;
  collectGarbageWith(lateCollector());
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => controller.abort());
  // A reader that has gone away is no reason to leave a request running.
  for (const output of outputs) output.on('error', () => controller.abort());

  const code = await program(controller.signal);
  await Promise.all(outputs.map((output) => new Promise((resolve) => output.write('', resolve))));
  // Work that cannot be stopped, such as the toolkit's, must not hold the process.
  process.exit(code);
}

/** Set up on first use, since loading node:v8 would slow down every start. */
function lateCollector(): Collector {
  let gc: ((options: object) => void) | undefined;
  const loading = async (): Promise<void> => {
    const [v8, vm] = await Promise.all([import('node:v8'), import('node:vm')]);
    v8.setFlagsFromString('--expose-gc');
    gc = vm.runInNewContext('globalThis.gc') as typeof gc;
    v8.setFlagsFromString('--no-expose-gc');
    v8.setFlagsFromString('--semi-space-growth-factor=1');
  };
  let loaded: Promise<void> | undefined;
  return (type) => {
    loaded ??= loading().catch(() => undefined);
    gc?.({ type });
  };
}
