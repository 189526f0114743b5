import path from 'node:path';
import { folderWith, HELLO, PROJECT } from './folders.js';
import { NODE, plainEnvironment, start } from './step.js';

export function variablesFor({ api, url }) {
  const named = Object.entries(api).map(([name, value]) => [
    `SIGNPATH_${name.toUpperCase().replaceAll('-', '_')}`,
    value,
  ]);
  return { ...plainEnvironment(), ...Object.fromEntries(named), https_proxy: url };
}

/** A shell in a folder of `files`, whose variables point at `service`. */
export function shell(service, files = { 'app.exe': HELLO }, variables = {}) {
  const cwd = folderWith(files);
  const env = {
    ...variablesFor(service),
    GIT_CEILING_DIRECTORIES: path.dirname(cwd),
    ...variables,
  };
  const begin = (...args) =>
    start(NODE, [path.join(PROJECT, 'dist/cli/index.js'), ...args], { cwd, env });
  const run = (...args) => begin(...args).done;
  const json = async (...args) => JSON.parse((await run(...args, '--json')).stdout);
  return { cwd, begin, run, json };
}
