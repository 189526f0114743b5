import fs from 'node:fs';
import path from 'node:path';
import { folderWith } from '../support/folders.js';
import { start } from '../support/step.js';

const { SIGNSTEP_WINE: wine, SIGNSTEP_WINDOWS_NODE: node = process.execPath } = process.env;

const pathOf = (local) => (wine ? `Z:${local.replaceAll('/', '\\')}` : local);

/** Starts a Windows program. Under Wine it can write only to files. */
function run(command, options) {
  const files = ['out', 'err'].map((name) => path.join(folderWith(), name));
  const stdio = ['ignore', ...files.map((file) => fs.openSync(file, 'w'))];
  const [program, ...args] = wine ? [wine, ...command] : command;
  const { child, done } = start(program, args, { ...options, stdio });
  const read = () => {
    const [stdout, stderr] = files.map((file) => fs.readFileSync(file, 'utf8'));
    return { stdout, stderr };
  };
  return { child, done: done.then(({ code }) => ({ code, ...read() })) };
}

/** Node for Windows, as a `system` for `runStep`. */
export const windows = {
  pathOf,
  run,
  start: (script, options, args = []) => run([node, pathOf(script), ...args], options),
};
