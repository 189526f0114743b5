import path from 'node:path';
import { createContext } from '../base/context.js';
import { toSignstepError } from '../base/errors.js';
import {
  callHelper,
  HELPER_VARIABLE,
  isForHelper,
  type Call,
  type SigningResult,
} from '../signing/index.js';
import type { CallOptions } from './options.js';

function helperAddress(): string | undefined {
  return process.env[HELPER_VARIABLE];
}

export function goesToHelper(command: Call['command'], options: object): boolean {
  return isForHelper(helperAddress(), { command, front: 'library', options });
}

/** Hands a call to the helper of `mode: setup`. */
export async function useHelper(
  command: Call['command'],
  { signal, onEvent, cwd = '.', ...options }: CallOptions,
): Promise<SigningResult> {
  const call: Call = { command, cwd: path.resolve(cwd), front: 'library', options };
  try {
    return await callHelper(helperAddress(), call, createContext(signal, onEvent));
  } catch (error) {
    throw toSignstepError(error);
  }
}
