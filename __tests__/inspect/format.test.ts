import { expect, test } from '@jest/globals';
import { identify } from '../../src/inspect/formats/all.js';
import { HELLO } from '../support/folders.js';
import { compoundFile, MSI_CLASS } from './support/installers.js';
import { flipped, scratch } from './support/keys.js';
import { PROGRAMS } from './support/programs.js';

const ofClass = (classId) => compoundFile({ Stream: 'content' }, classId);

function withHeaderAt(offset) {
  const file = Buffer.concat([HELLO.subarray(0, 64), Buffer.alloc(4000), HELLO.subarray(128)]);
  file.writeUInt32LE(offset, 60);
  return file;
}

test.each([
  ['a 64-bit program', 'pe', 'addon.node', HELLO],
  ['a 32-bit program', 'pe', 'no-extension', PROGRAMS.x86],
  ['a program with a long DOS stub', 'pe', 'a.exe', withHeaderAt(4064)],
  ['a program named like a script', 'pe', 'a.ps1', HELLO],
  ['a DOS program', 'other', 'a.exe', flipped(HELLO, 128)],
  ['a header beyond the end', 'other', 'a.exe', withHeaderAt(0xffffffff)],
  ['two letters', 'other', 'a.exe', 'MZ'],
  ['a package', 'msi', 'a.bin', ofClass(MSI_CLASS)],
  ['a patch', 'msi', 'a.msp', ofClass('86100c0000000000c000000000000046')],
  ['a transform', 'msi', 'a.mst', ofClass('82100c0000000000c000000000000046')],
  ['a Word document', 'other', 'a.msi', ofClass('0609020000000000c000000000000046')],
  ['the start of a package', 'other', 'a.msi', ofClass(MSI_CLASS).subarray(0, 512)],
  ['a zip', 'zip', 'a.bin', 'PK\x03\x04rest'],
  ['a damaged zip named like a package', 'nuget', 'a.nupkg', 'PK\x03\x04rest'],
  ['an empty zip', 'zip', 'a.zip', 'PK\x05\x06'.padEnd(22, '\0')],
  ['a script', 'powershell', 'tools/INSTALL.PS1', 'exit'],
  ['a script that starts like a program', 'powershell', 'a.psm1', 'MZ'.padEnd(100)],
  ['a backup of a script', 'other', 'a.ps1.bak', 'exit'],
  ['an empty file', 'other', 'a.exe', ''],
])('%s is %s', async (_, format, name, content) => {
  const file = { path: scratch('file', content), name, size: content.length };
  const type = await identify(file);
  expect(type.format ?? (type.isZip ? 'zip' : 'other')).toBe(format);
});
