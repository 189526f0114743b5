// What the action and the command line share about being a process.
import type { Writable } from 'node:stream';

/** Runs a front end as the whole process: signals stop it, and its result is the exit code. */
export async function runAsProcess(
  program: (signal: AbortSignal) => Promise<number>,
  outputs: readonly Writable[],
): Promise<never> {
  // Should the work be dropped halfway, that must not look like success.
  process.exitCode = 1;
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => controller.abort());
  // A reader that has gone away is no reason to leave a request running.
  for (const output of outputs) output.on('error', () => controller.abort());

  const code = await program(controller.signal);
  await Promise.all(outputs.map((output) => new Promise((resolve) => output.write('', resolve))));
  // Work that cannot be stopped, such as the toolkit's, must not hold the process.
  process.exit(code);
}
