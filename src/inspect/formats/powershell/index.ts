import type { FileFormat } from '../format.js';
import { streamAll, type Reader } from '../reader.js';
import type { Hazard } from '../verdict.js';
import { checkScript } from './check.js';
import { commentStyleOf } from './comment-style.js';
import { hasSameScript } from './content.js';
import { encodingOf, isAllAscii } from './text.js';

/** Without a byte order mark, Windows reads a script in the code page of the user's machine. */
async function findHazards(script: Reader): Promise<Hazard[]> {
  const { block, hasMark } = await encodingOf(script);
  if (hasMark || block === 'utf16le') return [];
  return (await isAllAscii(streamAll(script))) ? [] : ['code-page'];
}

export const powershell: FileFormat = {
  title: 'a PowerShell script',
  extensions: /\.ps(1|m1|d1|1xml)$/i,
  isZip: false,
  element: 'powershell-file',
  directive: 'authenticode-sign',
  // A script has no mark of its own.
  detect: ({ name, isZip }) => !isZip && commentStyleOf(name) !== undefined,
  verify: checkScript,
  isSameContent: hasSameScript,
  open: undefined,
  hasTimestamps: true,
  hazards: findHazards,
};
