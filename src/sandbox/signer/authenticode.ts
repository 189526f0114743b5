import { Unsupported } from '../unsupported.js';
import type { Authenticode, AuthenticodeOptions } from './authenticode-signature.js';
import { DIGESTS } from './digests.js';
import { isCab, signCab } from './formats/cab.js';
import { isMsi, signMsi } from './formats/msi.js';
import { signMsix } from './formats/msix.js';
import { isPe, signPe } from './formats/pe.js';
import { isPowerShell, signPowerShell } from './formats/powershell.js';
import type { NamedFile } from './job.js';
import type { SigningKey } from './key.js';
import { isZip } from './zip-read.js';

/** The file with an Authenticode signature, which replaces any other unless `append` is set. */
export async function signAuthenticode(
  key: SigningKey,
  file: NamedFile,
  options: AuthenticodeOptions = {},
): Promise<Buffer> {
  const { path, content } = file;
  const signer: Authenticode = { ...options, key, digest: options.digest ?? DIGESTS.sha256 };
  if (isPe(content)) return signPe(signer, content);
  if (isCab(content)) return signCab(signer, content);
  if (!isMsi(content) && !isZip(content) && !isPowerShell(path)) {
    throw new Unsupported('make an Authenticode signature for this kind of file');
  }
  if (options.append) throw new Error('A file of this kind takes no appended signature.');
  if (isMsi(content)) return signMsi(signer, content);
  if (isZip(content)) return signMsix(key, file, options);
  return signPowerShell(signer, content);
}
