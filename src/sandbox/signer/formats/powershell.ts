import { isUtf8 } from 'node:buffer';
import { Unsupported } from '../../unsupported.js';
import { type Authenticode, authenticodeSignature, sipInfo } from '../authenticode-signature.js';
import { hashOf } from '../digests.js';

const BLOCK_START = '\r\n# SIG # Begin signature block\r\n';
const BLOCK_END = '# SIG # End signature block\r\n';

const POWERSHELL_SIP = sipInfo(0x10000, '1fcc3b60594b084eb724d2c6297ef351');

export function isPowerShell(path: string): boolean {
  return /\.ps[md]?1$/i.test(path);
}

/** The script with a signature block in place of any that it had. */
export async function signPowerShell(signer: Authenticode, content: Buffer): Promise<Buffer> {
  const encoding = content[0] === 0xff && content[1] === 0xfe ? 'utf16le' : 'utf8';
  // What Windows hashes for any other encoding depends on the machine's code page.
  if (encoding === 'utf8' && !isUtf8(content)) {
    throw new Unsupported(
      'sign a script in this encoding',
      'Save the script as UTF-8 or as little-endian UTF-16.',
    );
  }
  const whole = content.toString(encoding);
  const isSigned = whole.includes(BLOCK_START) && whole.endsWith(BLOCK_END);
  const script = isSigned ? whole.slice(0, whole.lastIndexOf(BLOCK_START)) : whole;
  const hash = hashOf(signer.digest, Buffer.from(script, 'utf16le'));
  const signature = await authenticodeSignature(signer, POWERSHELL_SIP, hash);
  const lines = signature.toString('base64').replace(/.{1,64}/g, '# $&\r\n');
  return Buffer.from(script + BLOCK_START + lines + BLOCK_END, encoding);
}
