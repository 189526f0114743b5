import { couldNotCheck, type Finding, type Reading } from '../../base/finding.js';

/** One value of a distinguished name as Windows writes it: `O="Acme, Inc."`. */
const WINDOWS_VALUE = /=\s*(?:"((?:[^"]|"")*)"|([^,]*))/g;

/**
 * Windows signs an MSIX package only with a certificate whose subject is the package's publisher.
 * `subject` is as Node gives it, with one value a line.
 */
export function checkPublisher(path: string, publisher: string, subject: Reading<string>): Finding {
  if ('reason' in subject) {
    return couldNotCheck(`the publisher of ${path}, "${publisher}"`, subject.reason);
  }
  const parts = subject.value.split('\n').map(toWindowsForm).reverse();
  const wanted = parts.join(', ');
  // Tools disagree about the order of the values and their names, such as S or ST.
  if (valuesOf(publisher) === valuesOf(wanted)) {
    const message = `The publisher of ${path} has the values of the certificate's subject.`;
    return { level: 'ok', message };
  }
  const differsInCase = valuesOf(publisher.toLowerCase()) === valuesOf(wanted.toLowerCase());
  return {
    level: differsInCase ? 'warning' : 'error',
    message: `${path} names its publisher as "${publisher}", but the policy's certificate has the subject "${wanted}".`,
    fix: "Set Publisher in the package's manifest to that subject, and build the package again.",
  };
}

function toWindowsForm(line: string): string {
  const [, name = '', escaped = ''] = /^([^=]*)=(.*)$/s.exec(line) ?? [];
  const value = escaped.replace(/\\(.)/gs, '$1');
  const quoted = /[,+="<>#;]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value;
  return `${name === 'ST' ? 'S' : name}=${quoted}`;
}

function valuesOf(name: string): string {
  return [...name.matchAll(WINDOWS_VALUE)]
    .map(([, quoted, plain = '']) => quoted?.replaceAll('""', '"') ?? plain.trim())
    .sort()
    .join('\n');
}
