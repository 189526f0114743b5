import { unescape } from 'node:querystring';
import { Archive } from '../signer/archive.js';
import { type Job, type NamedFile, signEach, warnOfUnopened } from '../signer/job.js';
import { KINDS } from '../signer/kinds.js';
import { Unsupported } from '../unsupported.js';
import { createDetached, DETACHED_DIRECTIVES } from './detached.js';
import { signEmbedded } from './embedded.js';
import { fitsName, select } from './match.js';
import { resolveParameters, substitute } from './parameters.js';
import type { Configuration, Element } from './parse.js';

/** Directives that change no file. */
const PASSIVE_DIRECTIVES = ['authenticode-verify', 'include-in-provenance'];

/** A file after its directives, and the detached signatures that go beside it. */
interface Applied {
  content: Buffer;
  added: NamedFile[];
}

interface OpenedZip {
  archive: Archive;
  /** Turns an entry's name into the one that a configuration uses. */
  spell: (path: string) => string;
}

/** Signs what the configuration names, and fails where the artifact does not fit it. */
export async function applyConfiguration(
  job: Job,
  configuration: Configuration,
  parameters: Record<string, string>,
  file: NamedFile,
): Promise<Buffer> {
  const root = substitute(configuration.root, resolveParameters(configuration, parameters));
  const { path } = root.attributes;
  if (path !== undefined && !fitsName(path, file.path)) {
    throw new Error(
      `The artifact is named ${file.path}, which <${root.name} path="${path}"> does not match.`,
    );
  }
  const { content, added } = await applyToFile(job, root, file);
  if (added.length > 0) throw new Error('A detached signature needs a <zip-file> around its file.');
  return content;
}

async function applyToFile(job: Job, element: Element, file: NamedFile): Promise<Applied> {
  const { path } = file;
  if (KINDS.get(element.name)?.fits(file.content) === false) {
    throw new Error(
      `The artifact configuration expects a <${element.name}>, but ${path} is not one.`,
    );
  }
  let content = await applyInside(job, element, file);
  const added: NamedFile[] = [];
  for (const directive of element.children) {
    if (namesFiles(directive) || PASSIVE_DIRECTIVES.includes(directive.name)) continue;
    if (DETACHED_DIRECTIVES.includes(directive.name)) {
      added.push(await createDetached(job.key, directive, { path, content }));
    } else {
      content = await signEmbedded(job, directive, { path, content });
    }
    job.signatures++;
  }
  return { content, added };
}

async function applyInside(job: Job, element: Element, file: NamedFile): Promise<Buffer> {
  const nested = element.children.filter(namesFiles);
  if (nested.length === 0) return file.content;
  const kind = KINDS.get(element.name);
  if (!kind?.container) throw new Unsupported(`look inside the <${element.name}> ${file.path}`);
  if (kind.container === 'closed') {
    warnOfUnopened(job, file);
    return file.content;
  }

  const archive = await Archive.open(file.content);
  await applyToFolder(job, { archive, spell: kind.escapesNames ? unescape : String }, '', nested);
  if (!archive.isChanged) return file.content;
  kind.afterChange?.(archive);
  return archive.close();
}

async function applyToFolder(
  job: Job,
  zip: OpenedZip,
  folder: string,
  elements: Element[],
): Promise<void> {
  const { archive, spell } = zip;
  // Taken first, so that no element matches a signature that an earlier one added.
  const files = archive.files();
  for (const written of elements) {
    if (!namesFiles(written)) throw new Unsupported(`apply <${written.name}> to a directory`);
    const { element, selectors } = unfold(written);
    const matches = <T extends { path: string }>(candidates: T[]): T[] => [
      ...new Set(selectors.flatMap((selector) => select(selector, folder, candidates, spell))),
    ];

    if (element.name === 'directory') {
      const folders = ['', ...archive.folders()].map((path) => ({ path }));
      for (const { path } of matches(folders))
        await applyToFolder(job, zip, path, element.children);
      continue;
    }
    const signatures = await signEach(matches(files), async (file) => {
      const { content, added } = await applyToFile(job, element, file);
      archive.replace(file, content);
      return added;
    });
    for (const { path, content } of signatures.flat()) archive.add(path, content);
  }
}

/** Whether the element stands for files or directories, and so is no directive. */
function namesFiles({ name }: Element): boolean {
  return /^(directory|(.+-)?file)(-set)?$/.test(name) && !name.startsWith('create-');
}

/** A set is its plain element with several paths. */
function unfold(element: Element): { element: Element; selectors: Element[] } {
  const { name, attributes, children } = element;
  if (!name.endsWith('-set')) return { element, selectors: [element] };
  const forEach = children.find((child) => child.name === 'for-each');
  return {
    element: { name: name.slice(0, -'-set'.length), attributes, children: forEach?.children ?? [] },
    selectors: children.filter((child) => child.name === 'include'),
  };
}
