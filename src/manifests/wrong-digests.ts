// For `mode: verify`, where no unsigned file is at hand to compare with.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { sum } from '../base/collections.js';
import { checkpoint } from '../base/context.js';
import { throwIfAborted } from '../base/errors.js';
import type { SizedFile } from '../base/files/content.js';
import { displayPath, pathKey } from '../base/files/paths.js';
import { statIfThere } from '../base/files/walk.js';
import { listNames } from '../base/text.js';
import { decodeBlockmap, mappedFile } from './blockmap/format.js';
import { tryManifest } from './manifest.js';
import { sureName } from './match.js';
import { filesIn } from './stale.js';
import { fileContent, Subjects, type Subject } from './subjects.js';

/**
 * A message for each checksum file, updater file or blockmap that is certainly wrong about a file
 * that it names. It or that file is one of `files`, and the other lies in a folder of theirs.
 */
export async function findWrongDigests(
  files: readonly SizedFile[],
  cwd: string,
  signal: AbortSignal,
): Promise<string[]> {
  const selected = new Set(files.map((file) => pathKey(file.path)));
  const near = [...new Set(files.map((file) => path.dirname(file.path)))].flatMap(filesIn);
  const subjects = new Subjects(
    near.map((file) => ({
      target: file,
      original: file,
      now: fileContent({ path: file, size: statIfThere(file)?.size ?? 0 }, signal),
      before: undefined,
      isChanged: false,
    })),
    [],
  );

  const messages: string[] = [];
  for (const [index, file] of near.entries()) {
    await checkpoint(index, signal);
    const matters = ({ target }: Subject): boolean =>
      target !== file && (selected.has(pathKey(file)) || selected.has(pathKey(target)));
    const wrong = await misdescribedBy(file, subjects, matters).catch(() => {
      // A file that cannot be read proves nothing.
      throwIfAborted(signal);
      return [];
    });
    if (wrong.length === 0) continue;
    const names = listNames(wrong.map(({ target }) => displayPath(cwd, target)));
    messages.push(
      `${displayPath(cwd, file)} is stale: what it says about ${names} does not fit. Make it again, or name it in refresh when signing.`,
    );
  }
  return messages;
}

async function misdescribedBy(
  file: string,
  subjects: Subjects,
  matters: (subject: Subject) => boolean,
): Promise<Subject[]> {
  const mapped = mappedFile(file);
  if (mapped !== undefined) {
    const subject = subjects.at(mapped);
    if (!subject || !matters(subject)) return [];
    const blocks = decodeBlockmap(readFileSync(file));
    return blocks && sum(blocks.sizes, (size) => size) !== subject.now.size ? [subject] : [];
  }

  // A feed can list several versions under one name, so one digest that fits is enough.
  const wrong = new Set<Subject>();
  const right = new Set<Subject>();
  for (const claim of (await tryManifest(file))?.claims ?? []) {
    const { algorithm, digest } = claim;
    const name = sureName(claim);
    const isAlgorithmSure = claim.namedBy === 'format' || /sha|md5/i.test(claim.key);
    if (name === undefined || algorithm === undefined || !isAlgorithmSure) continue;
    const subject = subjects.locate(name, file);
    if (typeof subject !== 'object' || !matters(subject)) continue;
    if (digest.value.equals(await subject.now.digest(algorithm))) right.add(subject);
    else if (digest.pieces.length === 1) wrong.add(subject);
  }
  return [...wrong].filter((subject) => !right.has(subject));
}
