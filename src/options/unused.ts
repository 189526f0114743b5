import type { Inputs } from './inputs.js';
import type { Route } from './route.js';
import type { InputName } from './table.js';

const PACKING: InputName[] = ['archive', 'already-signed'];
const HASHING: InputName[] = ['hash-algorithm', 'rsa-padding', 'signature-format'];
const UPLOADING: InputName[] = ['upload-signed-artifact', 'signed-artifact-name'];
const RESULT: InputName[] = ['output-artifact-directory', 'expected-signer', 'refresh'];

/** A warning for inputs that are set, and that would do nothing without a word. */
export function findUnused(inputs: Inputs, via: Route['via'] | undefined): string[] {
  const { mode = 'sign', 'wait-for-completion': wait } = inputs.values;
  const cases: [applies: boolean, when: string, names: InputName[]][] = [
    [
      mode === 'verify',
      'with mode: verify',
      [...PACKING, ...UPLOADING, 'refresh', 'output-artifact-directory'],
    ],
    [mode === 'hash', 'with mode: hash', [...PACKING, 'refresh', 'parameters']],
    [mode !== 'hash', 'without mode: hash', HASHING],
    [!inputs.has('files'), 'without files', [...PACKING, 'root']],
    [
      inputs.has('resubmit-request-id'),
      'on a resubmitted request',
      ['parameters', 'artifact-configuration-slug'],
    ],
    [
      mode === 'sign' && wait === false,
      'with wait-for-completion: false',
      [...RESULT, ...UPLOADING],
    ],
    [via === 'connector', 'through the connector', ['description', 'trusted-build-system-token']],
  ];
  const isSet = (name: InputName): boolean => inputs.has(name) && inputs.values[name] !== false;
  return cases.flatMap(([applies, when, names]) => {
    const set = applies ? names.filter(isSet) : [];
    return set.length > 0
      ? [`${set.join(' and ')} ${set.length > 1 ? 'have' : 'has'} no effect ${when}.`]
      : [];
  });
}
