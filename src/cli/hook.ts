// `signstep sign <files>` in a packager's pass. It is a bundle of its own, so that it starts fast.
import { createContext } from '../base/context.js';
import { describeError, toSignstepError } from '../base/errors.js';
import { runAsProcess } from '../base/process.js';
import { callHelper, HELPER_VARIABLE, type HelperCall } from '../signing/helper/client.js';
import { Terminal } from './terminal.js';

export function hook(files: string[]): Promise<never> {
  return runAsProcess(
    async (signal) => {
      const terminal = new Terminal();
      const call: HelperCall = {
        command: 'sign',
        cwd: process.cwd(),
        front: 'cli',
        options: { files },
      };
      try {
        await callHelper(
          process.env[HELPER_VARIABLE],
          call,
          createContext(signal, terminal.onEvent),
        );
        return 0;
      } catch (error) {
        terminal.say('error', describeError(error));
        return toSignstepError(error).code === 'usage' ? 2 : 1;
      }
    },
    [process.stdout, process.stderr],
  );
}
