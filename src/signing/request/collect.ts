// Pairs the requests that are collected with the local files that they were made of.
import { mapConcurrently } from '../../base/collections.js';
import { getHttpStatus, SignstepError } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { spellOption, spellSetting } from '../../base/spelling.js';
import { listNames, pluralize } from '../../base/text.js';
import type { EarlierRequest } from '../plan.js';
import type { Signing } from '../signing.js';
import {
  fingerprintArtifact,
  fingerprintRequest,
  isSameContent,
  type Fingerprint,
} from './fingerprint.js';

/**
 * Returns a request for each artifact, in order. Throws unless the files are still those that were
 * sent.
 */
export async function matchRequests(
  requests: readonly EarlierRequest[],
  signing: Signing,
): Promise<readonly EarlierRequest[]> {
  const { plan, prepared } = signing;
  const artifacts = prepared.artifacts.filter(
    (each) => each.kind === 'file' || each.kind === 'tree',
  );
  if (artifacts.length !== requests.length) {
    throw createMismatchError(
      `The files would go in ${pluralize(artifacts.length, 'request')}, but ${requests.length} are named.`,
    );
  }
  const held = await fingerprintRequests(requests, signing);
  // Verification then compares each result with the files, which the requests follow in order.
  if (!held && plan.verify) return requests;
  if (!held) {
    throw createMismatchError(
      `What was sent cannot be fetched, so with ${spellSetting('verify', 'false')} nothing shows that it was these files.`,
    );
  }

  const matched: EarlierRequest[] = [];
  for (const artifact of artifacts) {
    const ours = await fingerprintArtifact(artifact, signing);
    const index = held.findIndex(({ content }) => isSameContent(ours, content));
    const match = index === -1 ? undefined : held.splice(index, 1)[0];
    if (!match) {
      const names =
        artifact.kind === 'file' ? [artifact.file.name] : listChangedNames(ours, held[0]?.content);
      throw createMismatchError(`The files are not those that were sent: ${listNames(names)}.`);
    }
    matched.push(match.request);
  }
  return matched;
}

/** Returns undefined if the service does not give the unsigned artifacts. */
async function fingerprintRequests(
  requests: readonly EarlierRequest[],
  signing: Signing,
): Promise<{ request: EarlierRequest; content: Fingerprint }[] | undefined> {
  const { api } = signing;
  if (!api) return undefined;
  try {
    return await mapConcurrently(requests, LIMITS.concurrentRequests, async (request) => ({
      request,
      content: await fingerprintRequest(request.id, api, signing),
    }));
  } catch (error) {
    if (![400, 403, 404, 410].includes(getHttpStatus(error) ?? 0)) throw error;
    return undefined;
  }
}

/** Returns the names that have changed, or that only one of the two has. */
function listChangedNames(ours: Fingerprint, held: Fingerprint | undefined): string[] {
  const now = new Map(ours.entries);
  const sent = new Map(held?.entries);
  const names = new Set([...now.keys(), ...sent.keys()]);
  return [...names].filter((name) => now.get(name) !== sent.get(name));
}

function createMismatchError(message: string): SignstepError {
  return new SignstepError('file-system', message, {
    hint: `No file was changed. They may have been built again, or be signed already.\nTo get the result by itself, leave ${spellOption('files')} out, and name a new folder in ${spellOption('output-artifact-directory')}.`,
  });
}
