import path from 'node:path';
import { statIfThere } from '../../base/files/walk.js';
import { RefreshError, tryManifest, type Manifest } from '../manifest.js';
import { pathsOf, type Subject, type Subjects } from '../subjects.js';
import { signedName, type TauriSignature } from './signature.js';

export interface SignatureMatch {
  signature: TauriSignature;
  subject: Subject;
}

/** Says which file each Tauri signature of a `<file>.sig` or a `latest.json` is for. */
export async function matchSignatures(
  manifest: Manifest,
  subjects: Subjects,
): Promise<SignatureMatch[]> {
  const { signatures } = manifest;
  if (signatures.length === 0) return [];
  if (/\.sig$/i.test(manifest.path)) {
    const subject = subjects.describedBy(manifest.path.slice(0, -'.sig'.length));
    return subject ? signatures.map((signature) => ({ signature, subject })) : [];
  }

  const owners = await ownersOfSignatures(subjects);
  const copied = new Set(signatures.map(({ text }) => owners.get(text)));
  const named = new Map<Subject, string>();
  return signatures.flatMap((signature) => {
    const owner = owners.get(signature.text);
    if (owner) return [{ signature, subject: owner }];
    const subject = subjectByName(signature, manifest, subjects);
    if (!subject || copied.has(subject)) return [];
    if ((named.get(subject) ?? signature.text) !== signature.text) {
      throw new RefreshError(
        manifest.path,
        `has different Tauri signatures for files named ${path.basename(subject.target)}`,
        "Keep the file's .sig beside it, so that signstep can tell which signature is its own.",
      );
    }
    named.set(subject, signature.text);
    return [{ signature, subject }];
  });
}

/** The subjects that have a `<file>.sig` beside them, by its text. */
async function ownersOfSignatures(subjects: Subjects): Promise<Map<string, Subject>> {
  const owners = new Map<string, Subject>();
  for (const subject of subjects.all) {
    for (const file of pathsOf(subject).map((each) => `${each}.sig`)) {
      const beside = statIfThere(file)?.isFile() ? await tryManifest(file) : undefined;
      for (const { text } of beside?.signatures ?? []) owners.set(text, subject);
    }
  }
  return owners;
}

/** By the URL beside the signature, or else by the name in its comment. */
function subjectByName(
  signature: TauriSignature,
  manifest: Manifest,
  subjects: Subjects,
): Subject | undefined {
  const fields = manifest.namesIn(manifest.outline.blockAt(signature.start));
  const names = [...fields.map(({ value }) => value), signedName(signature) ?? ''];
  return names.map((name) => subjects.closestTo(name)).find((found) => found.length === 1)?.[0];
}
