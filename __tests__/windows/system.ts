import fs from 'node:fs';
import path from 'node:path';
import { folderWith } from '../support/folders.js';
import { start } from '../support/step.js';

const { SIGNSTEP_WINE: wine, SIGNSTEP_WINDOWS_NODE: node = process.execPath } = process.env;

const pathOf = (local) => (wine ? `Z:${local.replaceAll('/', '\\')}` : local);

/** Node for Windows, as a `system` for `runStep`. Under Wine it can write only to files. */
export const windows = {
  pathOf,
  start(script, options, args = []) {
    const files = ['out', 'err'].map((name) => path.join(folderWith(), name));
    const stdio = ['ignore', ...files.map((file) => fs.openSync(file, 'w'))];
    const command = [...(wine ? [wine] : []), node, pathOf(script), ...args];
    const { child, done } = start(command[0], command.slice(1), { ...options, stdio });
    const read = () => {
      const [stdout, stderr] = files.map((file) => fs.readFileSync(file, 'utf8'));
      return { stdout, stderr };
    };
    return { child, done: done.then(({ code }) => ({ code, ...read() })) };
  },
};
