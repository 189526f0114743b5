// The hooks `win.signtoolOptions.sign` and `afterSign`, for a job that has run `mode: setup`.
// electron-builder waits for each file before it names the next, so the files of the unpacked app
// are deferred, and signed together at `afterSign`.
import path from 'node:path';
import { createContext } from '../core/context.js';
import { describeError, SignstepError, toSignstepError } from '../core/errors.js';
import { pathKey } from '../files/paths.js';
import { callHelper } from '../setup/client.js';
import { HELPER_VARIABLE, type Call } from '../setup/protocol.js';
import { Terminal } from './terminal.js';

/** electron-builder's name for an app's folder, such as `win-unpacked` or `win-arm64-unpacked`. */
const APP_FOLDER = /^(.*?[\\/]win(?:-\w+)?-unpacked)[\\/]/;

const finishedApps = new Set<string>();
let hasDeferred = false;

export async function sign(
  { path: typed, isNest }: { path: string; isNest?: boolean },
  packager?: { packagerOptions?: { prepackaged?: string | null } },
): Promise<void> {
  // The hook runs once for each digest. The artifact configuration decides on those.
  if (isNest) return;
  const file = path.resolve(typed);
  const app = APP_FOLDER.exec(file)?.[1];
  // With --prepackaged there is no afterSign.
  if (app && !finishedApps.has(pathKey(app)) && !packager?.packagerOptions?.prepackaged) {
    hasDeferred = true;
    await call('defer', [file]);
    return;
  }
  if (hasDeferred && finishedApps.size === 0) {
    throw new SignstepError(
      'usage',
      "The app was packed unsigned, because signstep's afterSign hook has not run. Set afterSign to the same module as win.signtoolOptions.sign, or call it from your own hook.",
    );
  }
  await call('sign', [file]);
}

export async function afterSign(build: {
  appOutDir: string;
  electronPlatformName?: string;
}): Promise<void> {
  if ((build.electronPlatformName ?? 'win32') !== 'win32') return;
  await call('flush');
  finishedApps.add(pathKey(path.resolve(build.appOutDir)));
}

async function call(command: Call['command'], files?: string[]): Promise<void> {
  const address = process.env[HELPER_VARIABLE];
  const context = createContext(undefined, new Terminal().hear);
  try {
    const options = { files };
    await callHelper(address, { command, cwd: process.cwd(), front: 'action', options }, context);
  } catch (cause) {
    // electron-builder prints an error's message, and would drop its hint.
    throw new SignstepError(toSignstepError(cause).code, describeError(cause), { cause });
  }
}
