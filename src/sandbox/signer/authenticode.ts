import type { SigningKey } from './key.js';
import { isPe, signPe } from './pe.js';
import { isPowerShell, signPowerShell } from './powershell.js';

export interface NamedFile {
  path: string;
  content: Buffer;
}

export function takesAuthenticode({ path, content }: NamedFile): boolean {
  return isPe(content) || isPowerShell(path);
}

export async function signAuthenticode(key: SigningKey, file: NamedFile): Promise<Buffer> {
  try {
    if (isPe(file.content)) return await signPe(key, file.content);
    if (isPowerShell(file.path)) return await signPowerShell(key, file.content);
    throw new Error('The sandbox has Authenticode only for PE files and PowerShell scripts.');
  } catch (cause) {
    throw new Error(`${file.path} cannot be signed`, { cause });
  }
}
