// `record` and `replay`: the two runs of a packager, between which its files are signed.
import { copyFileSync, chmodSync, mkdirSync } from 'node:fs';
import { log, type Context } from '../../base/context.js';
import { addHint, describeError, SignstepError, toSignstepError } from '../../base/errors.js';
import { computeSha256, haveSameBytes, statIfExists } from '../../base/files/content.js';
import { formatPath, resolveUserPath, toPathKey } from '../../base/files/paths.js';
import { withScratch } from '../../base/files/scratch.js';
import { selectFiles, type LocalFile } from '../../base/files/select.js';
import { listLines, listNames, pluralize } from '../../base/text.js';
import {
  flattenTree,
  isRepacked,
  openTree,
  readTrust,
  type TreeOptions,
  type TrustInputs,
} from '../../inspect/index.js';
import { readVerificationSettings, type Host } from '../options/plan.js';
import type { Options } from '../options/table.js';
import { HookCalls, type FileHandler, type HookSettings } from './hooks.js';
import { Outputs, type OutputSettings } from './outputs.js';
import { SignedStore } from './serve.js';
import { addToStore, chooseStoredName } from './store.js';

/** Runs the packager's command, while `answer` gets the calls of its hook. It throws if the command fails. */
export type Packager = (
  pass: 'record' | 'replay' | 'unsigned',
  answer: HookCalls['answer'],
) => Promise<void>;

export interface PassSettings extends HookSettings, OutputSettings, TrustInputs {
  tempFolder: string;
  packager: Packager;
}

export function readPassSettings(
  options: Options,
  { cwd, tempFolder }: Host,
  { store, outputs, packager }: Pick<PassSettings, 'store' | 'outputs' | 'packager'>,
): PassSettings {
  const skipSigned = options.alreadySigned === 'skip';
  const folders = { cwd, tempFolder, store: resolveUserPath(cwd, store) };
  return { ...readVerificationSettings(options, cwd), ...folders, skipSigned, outputs, packager };
}

export interface RecordedFile {
  /** Where the packager had it. */
  path: string;
  /** Where it is in the store. */
  stored: string;
}

const HOW_TO_REPRODUCE =
  'Both passes must hand over the same bytes. Compile before them, and not inside the command. Keep dates out of what the packager builds, as NSIS does with "SetDateSave off". In a matrix, merge the stores of all legs.';

const NEVER_CALLED = "The command never called signstep. Check the packager's hook.";

/** Inno Setup writes no installer until it has this file signed. */
const INNO_UNINSTALLER = /\.e(32|64)(\.tmp)?$/i;

/** With `checkOutputs`, there must be outputs, which it sees before they are removed. */
export function record(
  settings: PassSettings,
  context: Context,
  checkOutputs?: (outputs: Outputs) => Promise<void>,
): Promise<RecordedFile[]> {
  const { store, cwd } = settings;
  return withPass(settings, context, async (outputs, options) => {
    const copies: { path: string; copy: string; sha256: string; name: string }[] = [];
    const calls = await run('record', settings, options, async (file, { signal }) => {
      const copy = { ...file, path: options.scratch.next() };
      copyFileSync(file.path, copy.path);
      // Signing replaces the copy, which Windows refuses for a read-only file.
      chmodSync(copy.path, 0o644);
      const sha256 = await computeSha256(copy, signal);
      copies.push({
        path: file.path,
        copy: copy.path,
        sha256,
        name: await chooseStoredName(copy, sha256),
      });
      return undefined;
    });

    const isOutput = new Set(outputs.list().map(toPathKey));
    const wasOutputHandedOver = copies.some(({ path }) => isOutput.has(toPathKey(path)));
    if (isOutput.size > 1 && wasOutputHandedOver) await refusePackedOutputs(outputs, cwd, options);
    if (isOutput.size > 0) await checkOutputs?.(outputs);
    else if (!copies.some(({ path }) => INNO_UNINSTALLER.test(path))) {
      if (checkOutputs) throw createNoOutputError(settings);
      log(context, 'warning', describeError(createNoOutputError(settings)));
    }
    if (calls.count === 0) log(context, 'warning', NEVER_CALLED);

    mkdirSync(store, { recursive: true });
    const recorded = copies
      .filter(({ path }) => !isOutput.has(toPathKey(path)))
      .map(({ path, copy, sha256, name }) => ({
        path,
        stored: addToStore(store, copy, sha256, name),
      }));
    const count = pluralize(new Set(recorded.map(({ stored }) => stored)).size, 'file');
    log(context, 'info', `Recorded ${count} in ${formatPath(cwd, store)}.`);
    const removed = outputs.remove().map((file) => formatPath(cwd, file));
    if (removed.length > 0)
      log(context, 'info', `Removed ${listNames(removed)}, with unsigned files inside.`);
    return recorded;
  });
}

/** An output is signed last, so a copy of it in another output would stay unsigned. */
async function refusePackedOutputs(
  outputs: Outputs,
  cwd: string,
  options: TreeOptions,
): Promise<void> {
  const { files } = await selectFiles({ lines: outputs.list(), cwd }, options.signal);
  const tree = await openTree(files, options);
  const packed = flattenTree(tree).filter(({ containers }) => !containers.every(isRepacked));
  for (const output of tree.filter(({ verdict }) => verdict?.state === 'unsigned')) {
    for (const { file, name } of packed) {
      if (!(await haveSameBytes(output, file))) continue;
      const message = `--outputs matches ${formatPath(cwd, output.path)}, so its copy ${name} would stay unsigned.`;
      throw new SignstepError('usage', message, {
        hint: 'Let --outputs match only the installers. The files that go into them are signed in place too.',
      });
    }
  }
}

export interface LateSigner {
  /** Whether a file that `--outputs` matches is known to be gone by the end of the pass. */
  isTemporary(file: LocalFile): boolean;
  /** Adds a file to the store, and signs it there. */
  sign(file: LocalFile): Promise<void>;
}

/** Returns the outputs, which are still unsigned themselves. */
export function replay(
  settings: PassSettings,
  context: Context,
  late?: LateSigner,
): Promise<Outputs> {
  const { cwd } = settings;
  if (!statIfExists(settings.store)?.isDirectory()) {
    throw new SignstepError('usage', `There is no store at ${formatPath(cwd, settings.store)}.`, {
      hint: 'Name the folder that "signstep record" has written, once it is signed.',
    });
  }
  return withPass(settings, context, async (outputs, options) => {
    const store = new SignedStore(settings.store, cwd, options);
    const served = new Set<string>();
    // Whether a file is an output shows only when the command ends.
    const maybeOutputs = new Map<string, string>();
    const calls = await run('replay', settings, options, async (file, caller) => {
      let report = await store.serve(file, caller);
      if (!report) {
        const why = await store.explainMissing(file);
        if (outputs.matches(file.path) && !late?.isTemporary(file)) {
          maybeOutputs.set(file.path, why);
          return undefined;
        }
        if (!late) throw new SignstepError('verification', why, { hint: HOW_TO_REPRODUCE });
        log(context, 'warning', `${why} It is signed with a further request.\n${HOW_TO_REPRODUCE}`);
        await late.sign(file);
        report = await store.serve(file, caller);
      }
      served.add(report?.sha256 ?? '');
      outputs.markUnwritten(file.path);
      return report;
    });

    const missed = [...maybeOutputs].filter(([file]) => !outputs.isWritten(file));
    if (missed.length > 0) {
      const message = listLines(missed.map(([, why]) => why));
      throw new SignstepError('verification', message, { hint: HOW_TO_REPRODUCE });
    }
    if (outputs.list().length === 0) throw createNoOutputError(settings);
    if (calls.count === 0) log(context, 'warning', NEVER_CALLED);
    log(context, 'info', `Served ${pluralize(served.size, 'signed file')} to the command.`);
    return outputs;
  });
}

function createNoOutputError({ outputs }: PassSettings): SignstepError {
  const message = `The command wrote no file that --outputs matches: ${listNames(outputs)}.`;
  return new SignstepError('file-system', message, {
    hint: 'Name the installers, as a path or a quoted glob.',
  });
}

/** After any failure, the pass's outputs may hold unsigned files. */
export function removeOutputs(error: unknown, outputs: Outputs, cwd: string): SignstepError {
  const removed = outputs.remove().map((file) => formatPath(cwd, file));
  const failure = toSignstepError(error);
  if (removed.length === 0) return failure;
  return addHint(failure, `Removed ${listNames(removed)}, so that nothing unsigned is shipped.`);
}

async function withPass<T>(
  settings: PassSettings,
  context: Context,
  work: (outputs: Outputs, options: TreeOptions) => Promise<T>,
): Promise<T> {
  const trust = await readTrust(settings, 'gate');
  const outputs = new Outputs(settings);
  try {
    return await withScratch(settings.tempFolder, context, (scratch) =>
      work(outputs, { ...trust, scratch, signal: context.signal }),
    );
  } catch (error) {
    throw removeOutputs(error, outputs, settings.cwd);
  }
}

async function run(
  pass: 'record' | 'replay',
  settings: PassSettings,
  options: TreeOptions,
  handle: FileHandler,
): Promise<HookCalls> {
  const calls = new HookCalls(settings, options, handle);
  try {
    await settings.packager(pass, calls.answer);
  } catch (error) {
    // The packager may have failed because its hook did, and not have said why.
    const cause = calls.findFailure();
    throw cause ? addHint(toSignstepError(error), describeError(cause)) : error;
  }
  const failure = calls.findFailure();
  if (failure) throw failure;
  calls.throwIfDeferred();
  return calls;
}
