import { runAsProcess } from '../base/process.js';
import { runCli } from './program.js';

export function cli(): Promise<never> {
  // npx passes a signal only to the shell that it has started us with, which then ends without us.
  const shell = process.ppid;
  const stopIfOrphaned = (): boolean => process.ppid !== shell && process.emit('SIGTERM');
  if (process.env.npm_command === 'exec') setInterval(stopIfOrphaned, 500).unref();
  return runAsProcess(runCli, [process.stdout, process.stderr]);
}

/** The script that writes the command reference imports this. */
export { createProgram } from './program.js';
