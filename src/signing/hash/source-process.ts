import os from 'node:os';
import type { SourceProcess } from '../../service/index.js';

/** The real command line is left out: the service keeps this, and arguments can hold secrets. */
export function sourceProcess(): SourceProcess {
  const word = (text: string): string => text.slice(0, 100) || 'unknown';
  const operatingSystem = {
    type: word(os.type()),
    version: word(os.release()),
    architecture: word(os.arch()),
  };
  try {
    return { commandLine: 'signstep hash', user: word(os.userInfo().username), operatingSystem };
  } catch {
    // A container's user may have no name.
    return { commandLine: 'signstep hash', operatingSystem };
  }
}
