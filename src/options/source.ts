import type { Source } from '../signing/job.js';
import type { Inputs } from './inputs.js';
import type { InputName } from './table.js';

const SOURCES: InputName[] = [
  'files',
  'github-artifact-id',
  'signing-request-id',
  'resubmit-request-id',
  'artifact-url',
];

/** Collecting no requests stands for having no source. */
const NO_SOURCE: Source = { kind: 'collect', requests: [] };

export function chooseSource(inputs: Inputs, isWorkflow: boolean): Source {
  const { values } = inputs;
  const { mode = 'sign' } = values;
  const given = SOURCES.filter((name) => inputs.has(name));
  const takesOnlyFiles = mode === 'verify' || mode === 'hash';
  if (given.length > 1) {
    inputs.refuse(
      `${given.join(' and ')} are set together, but a step takes one source. Keep one.`,
    );
  } else if (takesOnlyFiles && given[0] !== 'files') {
    inputs.refuse(
      `mode: ${mode} takes files as its source${given[0] ? `, not ${given[0]}` : ', and none are named'}.`,
    );
  } else if (given.length === 0 && mode === 'sign') {
    inputs.refuse(
      `Nothing to sign is named. ${isWorkflow ? `Set one of ${SOURCES.join(', ')}.` : 'Name files, or set artifact-url.'}`,
    );
  }
  if (inputs.has('artifact-url') !== inputs.has('artifact-sha256')) {
    inputs.refuse('artifact-url and artifact-sha256 go together. Set both, or neither.');
  }

  const { files: lines, root, archive } = values;
  const artifactId = values['github-artifact-id'];
  const [requests, resubmit] = [values['signing-request-id'], values['resubmit-request-id']];
  const [link, sha256] = [values['artifact-url'], values['artifact-sha256']];
  if (lines) return { kind: 'files', lines, root, archive };
  if (artifactId) return { kind: 'workflow-artifact', id: artifactId };
  if (requests) return { kind: 'collect', requests };
  if (resubmit) return { kind: 'resubmit', id: resubmit.id };
  return link && sha256 ? { kind: 'link', ...link, sha256 } : NO_SOURCE;
}
