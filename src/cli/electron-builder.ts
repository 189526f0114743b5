// The Windows `sign` hook and `afterSign` of electron-builder, and the hook of Electron Forge.
// electron-builder waits for each file before it names the next. So with the helper of `mode: setup`,
// the files of the unpacked app are deferred, and signed together at `afterSign`.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { getOrInsert } from '../base/collections.js';
import { createContext } from '../base/context.js';
import { describeError, SignstepError, toSignstepError } from '../base/errors.js';
import { toPathKey } from '../base/files/paths.js';
import {
  callHelper,
  HELPER_VARIABLE,
  PASS_VARIABLE,
  type HelperCall,
} from '../signing/helper/client.js';
import { Terminal } from './terminal.js';

/** electron-builder's name for an app's folder, such as `win-unpacked` or `win-arm64-unpacked`. */
const APP_FOLDER = /^(.*?[\\/]win(?:-\w+)?-unpacked)[\\/]/;

/** The files that wait for `afterSign`, by their app's folder. */
const waiting = new Map<string, string[]>();
const finishedApps = new Set<string>();

/** electron-builder passes an object, and Electron Forge a path. */
export async function sign(
  task: string | { path: string; isNest?: boolean },
  packager?: { packagerOptions?: { prepackaged?: string | null } },
): Promise<void> {
  if (typeof task === 'string') return call('sign', { files: [path.resolve(task)] });
  // The hook runs once for each digest. The artifact configuration decides on those.
  if (task.isNest) return;
  const file = path.resolve(task.path);
  // A pass gathers the files by itself.
  if (process.env[PASS_VARIABLE]) return call('sign', { files: [file] });
  const app = APP_FOLDER.exec(file)?.[1];
  // With --prepackaged there is no afterSign.
  if (app && !finishedApps.has(toPathKey(app)) && !packager?.packagerOptions?.prepackaged) {
    getOrInsert(waiting, toPathKey(app), () => []).push(file);
    // A queue fails the job if afterSign never comes. Only the app's own programs can go into it
    // now: its extra resources are named before `afterPack`, which may still remove some.
    if (path.dirname(file) === app) await call('defer', { files: [file] });
    return;
  }
  if (waiting.size > 0 && finishedApps.size === 0) {
    throw new SignstepError(
      'usage',
      "The app was packed unsigned, because signstep's afterSign hook has not run. Set afterSign to the same module as the sign hook, or call it from your own hook.",
    );
  }
  await call('sign', { files: [file] });
}

export default sign;

export async function afterSign(build: {
  appOutDir: string;
  electronPlatformName?: string;
}): Promise<void> {
  if ((build.electronPlatformName ?? 'win32') !== 'win32') return;
  const root = path.resolve(build.appOutDir);
  const files = (waiting.get(toPathKey(root)) ?? []).filter((file) => existsSync(file));
  if (files.length > 0) await call('defer', { files, root });
  await call('flush', {});
  finishedApps.add(toPathKey(root));
}

async function call(command: HelperCall['command'], options: HelperCall['options']): Promise<void> {
  const address = process.env[HELPER_VARIABLE];
  const context = createContext(undefined, new Terminal().onEvent);
  try {
    await callHelper(address, { command, cwd: process.cwd(), front: 'action', options }, context);
  } catch (cause) {
    // electron-builder prints an error's message, and would drop its hint.
    throw new SignstepError(toSignstepError(cause).code, describeError(cause), { cause });
  }
}
