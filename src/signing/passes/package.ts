// `signstep package`: record, sign the store, replay, and sign the outputs, all in one job.
import path from 'node:path';
import { createKeyedMutex } from '../../base/collections.js';
import { log, withListener, type Context } from '../../base/context.js';
import { addHint, SignstepError, toSignstepError } from '../../base/errors.js';
import { computeSha256 } from '../../base/files/content.js';
import { findCommonFolder, formatPath, toPathKey } from '../../base/files/paths.js';
import { createScratch, removeScratch } from '../../base/files/scratch.js';
import { NOTHING_SIGNED } from '../helper/helper.js';
import type { SigningResult } from '../plan.js';
import type { Outputs } from './outputs.js';
import {
  record,
  removeOutputs,
  replay,
  type LateSigner,
  type PassSettings,
  type RecordedFile,
} from './passes.js';
import type { ReleaseSigner, SignerOrSkip } from './signers.js';
import { addToStore, chooseStoredName, listStore } from './store.js';

export async function packageRelease(
  given: Omit<PassSettings, 'store'>,
  signer: SignerOrSkip,
  context: Context,
): Promise<SigningResult> {
  if ('whySkipped' in signer) {
    log(context, 'notice', signer.whySkipped);
    await given.packager('unsigned', () => Promise.resolve(NOTHING_SIGNED));
    return NOTHING_SIGNED;
  }
  const store = createScratch(given.tempFolder).folder;
  const allow = [...given.allow, ...signer.allow];
  const settings = { ...given, store, allow, skipSigned: given.skipSigned || signer.skipSigned };
  // A request for the store can be collected only into the store, which must then outlast a failure.
  const state = { isRequested: false, isStoreKept: false };
  const watched = withListener(context, (event) => {
    if (event.type === 'request') state.isRequested = true;
  });
  const keepStore = (cause: unknown): never => {
    const error = toSignstepError(cause);
    const rest = signer.describeRest?.(store);
    if (!state.isRequested || error.code === 'not-completed' || !rest) throw error;
    state.isStoreKept = true;
    throw addHint(error, rest);
  };

  try {
    const recorded = await record(settings, context, (outputs) =>
      signer.checkOutputs(selectOutputs(outputs), context),
    );
    const first = await signStore(recorded, settings, signer, watched).catch(keepStore);
    return await finish(first, recorded, settings, signer, context);
  } finally {
    if (!state.isStoreKept) removeScratch(store);
  }
}

function signStore(
  recorded: readonly RecordedFile[],
  { store, cwd }: PassSettings,
  signer: ReleaseSigner,
  context: Context,
): Promise<SigningResult | undefined> {
  if (recorded.length === 0) return Promise.resolve(undefined);
  const shownAs = new Map(recorded.map((file) => [file.stored, formatPath(cwd, file.path)]));
  return signer.signStore({ lines: [store], root: store, shownAs }, context);
}

async function finish(
  first: SigningResult | undefined,
  recorded: readonly RecordedFile[],
  settings: PassSettings,
  signer: ReleaseSigner,
  context: Context,
): Promise<SigningResult> {
  const { store, cwd } = settings;
  const results = first ? [first] : [];
  const recordedPaths = new Set(recorded.map((file) => toPathKey(file.path)));
  const lock = createKeyedMutex();
  const late: LateSigner = {
    isTemporary: (file) => recordedPaths.has(toPathKey(file.path)),
    async sign(file) {
      const sha256 = await computeSha256(file, context.signal);
      const unlock = await lock(sha256);
      try {
        if (listStore(store, sha256).length > 0) return;
        const stored = addToStore(store, file.path, sha256, await chooseStoredName(file, sha256));
        const shownAs = new Map([[stored, formatPath(cwd, file.path)]]);
        results.push(await signer.signStore({ lines: [stored], root: store, shownAs }, context));
      } finally {
        unlock();
      }
    },
  };
  const outputs = await replay(settings, context, late);
  try {
    const last = await signer.signOutputs(selectOutputs(outputs), context);
    const all = [...results, last];
    const reused = all.every((result) => result.reused);
    return { ...last, reused, requests: all.flatMap(({ requests }) => requests) };
  } catch (cause) {
    const error = toSignstepError(cause);
    const isAfterRequest = error.code === 'check' && results.length > 0;
    const note = 'Only the files inside the installers have had their request.';
    throw removeOutputs(isAfterRequest ? addHint(error, note) : error, outputs, cwd);
  }
}

/** Returns lines of `files` for what the pass has written, and the folder that holds it all. */
function selectOutputs(outputs: Outputs): { lines: string[]; folder: string } {
  const files = outputs.list();
  const folder = findCommonFolder(files.map((file) => path.dirname(file)));
  if (folder === undefined)
    throw new SignstepError('usage', 'The outputs lie on different drives.');
  return { lines: files, folder };
}
