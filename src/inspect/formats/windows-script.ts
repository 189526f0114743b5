import { decodeText } from '../../base/text-file.js';
import { holdsAny, readWhole, type Reader } from '../reader.js';
import { createUncheckedError } from '../verdict.js';
import { AUTHENTICODE, type FileFormat } from './format.js';

// Each line of a block holds only Base64, so that no code can hide in what is left out.
const COMMENT_BLOCK =
  /^('' SIG ''|\/\/ SIG \/\/) Begin signature block\r?\n(?:\1 [\w+/=]*\r?\n){1,9999}\1 End signature block(?=\s*$(?![^]))/m;
const XML_BLOCK = /<signature>\s*(?:\*\* SIG \*\* [\w+/=]*\r?\n){1,9999}<\/signature>/g;
/** Signing adds line ends where it puts a block: at the end of the script, or of a job. */
const SPACE_AT_BLOCK = /(?<!\s)\s+(?=<\/(?:job|package|component)>|$)/gi;

async function readText(file: Reader): Promise<string> {
  return decodeText(await readWhole(file)).text;
}

function stripSignatureBlocks(text: string, name: string): string {
  return text.replace(/\.wsf$/i.test(name) ? XML_BLOCK : COMMENT_BLOCK, '');
}

async function showsSignature(file: Reader): Promise<boolean> {
  if (!(await holdsAny(file, [' SIG ']))) return false;
  const text = await readText(file);
  return stripSignatureBlocks(text, file.name) !== text;
}

async function isSameContent(sent: Reader, signed: Reader): Promise<boolean> {
  const readScript = async (file: Reader): Promise<string> =>
    stripSignatureBlocks(await readText(file), signed.name).replace(SPACE_AT_BLOCK, '');
  const before = await readScript(sent);
  const after = await readScript(signed);
  if (before === after) return true;
  if (before.replaceAll('\r\n', '\n') !== after.replaceAll('\r\n', '\n')) return false;
  throw createUncheckedError('its line ends have changed');
}

const EXTENSIONS = /\.(vbs|js|wsf)$/i;

export const windowsScript: FileFormat = {
  title: 'a Windows script',
  extensions: EXTENSIONS,
  element: 'windows-script-file',
  ...AUTHENTICODE,
  detect: ({ name, isZip }) => !isZip && EXTENSIONS.test(name),
  isSameContent,
  showsSignature,
};
