import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { findStale, prepareRefresh } from '../../../src/manifests/index.js';
import { folderWith } from '../../support/folders.js';
import { runInputs } from '../../support/pipeline.js';
import { startService } from '../../support/service.js';

/** Signs Setup.exe among `files`, unless `inputs` say otherwise. */
export async function sign(inputs, files, options = {}) {
  const service = await startService();
  const step = { ...service.api, files: 'Setup.exe', ...inputs };
  return { ...(await runInputs(service, step, { files, ...options })), service };
}

/** Submits `files`, and collects the result in a folder of `later` without the unsigned files. */
export async function collect(inputs, files, later = {}) {
  const { service, result } = await sign({ files: '*', 'wait-for-completion': 'false' }, files);
  const step = {
    ...service.api,
    'signing-request-id': result.requests[0].id,
    'output-artifact-directory': '.',
    verify: 'false',
    ...inputs,
  };
  return runInputs(service, step, { files: later });
}

/** A file below `folder`, as the search takes it. */
export function fileIn(folder, name) {
  const file = path.join(folder, name);
  return { name, path: file, size: fs.statSync(file).size };
}

/** What signing `signed` among `files` would make stale, by name. */
export async function staleAmong(files, options = {}) {
  const { signed = ['Setup.exe'], alsoSelected = [], replaced = [], refresh = [] } = options;
  const cwd = folderWith(files);
  const below = (name) => name && path.join(cwd, name);
  const layout = {
    cwd,
    root: below(options.root ?? path.dirname(signed[0])),
    outputFolder: below(options.outputFolder),
    checksums: below(options.checksums),
  };
  const signing = {
    selected: [...signed, ...alsoSelected].map((name) => fileIn(cwd, name)),
    changing: new Set(signed.map(below)),
    replaced: replaced.map(below),
    refresh: await prepareRefresh({ ...layout, refresh }, 'local'),
    layout,
  };
  return byName(await findStale(signing, new AbortController().signal), cwd);
}

export const byName = (stale, cwd) =>
  Object.fromEntries(stale.map(({ path: file, ...rest }) => [path.relative(cwd, file), rest]));

/** Each of `manifests`, a function from the described content to text, for `contents`. */
export const textsFor = (manifests, ...contents) =>
  Object.fromEntries(Object.entries(manifests).map(([name, text]) => [name, text(...contents)]));

/** Bytes that do not compress, and are the same on every run. */
export const noise = (length, seed) =>
  createHash('shake256', { outputLength: length }).update(seed).digest();

/** Does `change` once, when the event is seen. */
export function when(isEvent, change) {
  let isDone = false;
  return {
    onEvent(event) {
      if (isDone || !isEvent(event)) return;
      isDone = true;
      change();
    },
  };
}
