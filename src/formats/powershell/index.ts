import type { FileFormat } from '../format.js';
import { checkScript } from './check.js';
import { commentStyleOf } from './comment-style.js';

export const powershell: FileFormat = {
  title: 'a PowerShell script',
  extensions: /\.ps(1|m1|d1|1xml)$/i,
  isZip: false,
  element: 'powershell-file',
  directive: 'authenticode-sign',
  // A script has no mark of its own.
  detect: ({ name, isZip }) => !isZip && commentStyleOf(name) !== undefined,
  verify: checkScript,
  isSameContent: undefined,
  open: undefined,
  hasTimestamps: true,
};
