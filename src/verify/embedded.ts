import { verdictOf } from './findings.js';
import { detectFormat } from './format.js';
import { checkMsi } from './msi/check.js';
import { checkPe } from './pe/check.js';
import { checkScript } from './script/check.js';
import { type Source, withSource } from './source.js';
import type { Signature, SignatureFormat, Verdict } from './verdict.js';

type Check = (source: Source, name: string) => Promise<Signature[]>;

const CHECKS: Partial<Record<SignatureFormat, Check>> = {
  pe: checkPe,
  msi: checkMsi,
  powershell: checkScript,
};

/**
 * Checks the Authenticode signatures in a PE file, an installer or a PowerShell script. Whatever
 * the file holds, the answer is a verdict: only the file system and `signal` make this throw.
 */
export async function verifyEmbedded(
  path: string,
  name: string,
  signal?: AbortSignal,
): Promise<Verdict> {
  const format = detectFormat(path, name);
  const check = CHECKS[format];
  if (!check) {
    const reason = 'it is not a PE file, an MSI file or a PowerShell script';
    return { format, state: 'not-checked', reason, signatures: [] };
  }
  return withSource(path, signal, (source) => verdictOf(format, () => check(source, name)));
}
