import { runAsProcess } from '../signing/index.js';
import { runCli } from './program.js';

export const cli = (): Promise<never> => runAsProcess(runCli, [process.stdout, process.stderr]);
/** For the script that writes the command reference. */
export { createProgram } from './program.js';
