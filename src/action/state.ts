// What a step leaves for its post step, which in a nested composite action gets other inputs.
import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import * as core from '@actions/core';
import { tryOrUndefined } from '../base/errors.js';
import { parseJson } from '../base/text-file.js';
import { readVariable, type StoredArtifact } from '../ci/index.js';
import type { HelperEvent, RawOptions } from '../signing/index.js';
import { type RuntimeDir } from '../base/runtime-dir.js';
import { readInputs } from './runner.js';

/** A variable can hold 128 KiB. Only lists of files get long, and the post step needs none. */
const LONGEST_INPUT = 8000;

export interface PendingCleanup {
  requests: string[];
  /** The times of day at which the submits began that have not ended. */
  submits: number[];
  scratchFolders: string[];
  artifacts: StoredArtifact[];
}

/** The helper that `mode: setup` has started. */
export interface StartedHelper {
  runtimeDir: RuntimeDir;
  pid: number | undefined;
}

interface SavedState {
  cleanup: PendingCleanup;
  helper: StartedHelper;
  inputs: { iv: string; data: string; tag: string };
}

let hasSavedInputs = false;

export function saveState<Key extends keyof SavedState>(key: Key, value: SavedState[Key]): void {
  if (!hasSavedInputs) {
    hasSavedInputs = true;
    saveState('inputs', encryptInputs(readInputs().given.raw));
  }
  core.saveState(key, JSON.stringify(value));
}

export function readState<Key extends keyof SavedState>(key: Key): SavedState[Key] | undefined {
  return parseJson(core.getState(key)) as SavedState[Key] | undefined;
}

/** The state passes through a file, so tokens are sealed with a secret that only actions are given. */
function deriveStateKey(): Buffer {
  const secret = readVariable(process.env, 'ACTIONS_RUNTIME_TOKEN') ?? core.getInput('api-token');
  return secret
    ? createHash('sha256').update(`signstep state ${secret}`).digest()
    : randomBytes(32);
}

function encryptInputs(inputs: RawOptions): SavedState['inputs'] {
  const text = JSON.stringify(inputs, (_, value: unknown) =>
    typeof value === 'string' && value.length > LONGEST_INPUT ? value.split('\n', 1)[0] : value,
  );
  const iv = randomBytes(12);
  const cipher = createCipheriv('aes-256-gcm', deriveStateKey(), iv);
  const data = Buffer.concat([cipher.update(text), cipher.final()]).toString('base64');
  return { iv: iv.toString('base64'), data, tag: cipher.getAuthTag().toString('base64') };
}

/** Returns undefined if the key is no longer the same. */
export function readSavedInputs(): RawOptions | undefined {
  const { iv = '', data = '', tag = '' } = readState('inputs') ?? {};
  return tryOrUndefined(() => {
    const cipher = createDecipheriv('aes-256-gcm', deriveStateKey(), Buffer.from(iv, 'base64'));
    cipher.setAuthTag(Buffer.from(tag, 'base64'));
    return parseJson(Buffer.concat([cipher.update(data, 'base64'), cipher.final()])) as RawOptions;
  });
}

/** Saves what the post step must clean up if this process were to die now. */
export class StepState {
  readonly cleanup: PendingCleanup = {
    requests: [],
    submits: [],
    scratchFolders: [],
    artifacts: [],
  };

  constructor(private readonly save = (left: PendingCleanup): void => saveState('cleanup', left)) {}

  onEvent(event: HelperEvent): void {
    const { requests, submits, scratchFolders, artifacts } = this.cleanup;
    if (event.type === 'uploaded') {
      this.change({ artifacts: [...artifacts, event.artifact] });
    } else if (event.type === 'deleted') {
      this.change({ artifacts: artifacts.filter(({ id }) => id !== event.artifact.id) });
    } else if (event.type === 'scratch') {
      this.change({ scratchFolders: [...scratchFolders, event.path] });
    } else if (event.type === 'submitting') {
      const { at, isUnderWay } = event;
      this.change({
        submits: isUnderWay ? [...submits, at] : submits.toSpliced(submits.indexOf(at), 1),
      });
    } else if (event.type === 'request' || (event.type === 'status' && event.final)) {
      const others = requests.filter((id) => id !== event.id);
      const isToCancel = event.type === 'request' && event.cancelIfAbandoned;
      this.change({ requests: isToCancel ? [...others, event.id] : others });
    }
  }

  /** After a success, an artifact that is still out is one that the service may yet fetch. */
  markSucceeded(): void {
    this.change({ artifacts: [] });
  }

  private change(members: Partial<PendingCleanup>): void {
    this.save(Object.assign(this.cleanup, members));
  }
}
