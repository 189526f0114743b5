import { unescape } from 'node:querystring';
import {
  fitsName,
  resolveParameters,
  select,
  substitute,
  type Configuration,
  type Element,
} from '../configuration.js';
import { detachedSignature } from './cms.js';
import {
  createDetached,
  DETACHED_DIRECTIVES,
  EMBEDDED_DIRECTIVES,
  kindOf,
  KINDS,
  signEmbedded,
} from './directives.js';
import { Unsupported, type Job, type NamedFile } from './job.js';
import { Archive } from './zip.js';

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
    const signing = matches(files).map(async (file) => {
      const { content, added } = await applyToFile(job, element, file);
      archive.replace(file, content);
      return added;
    });
    for (const { path, content } of (await Promise.all(signing)).flat()) archive.add(path, content);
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

/** Signs an artifact that has no configuration: a plain zip file by file, anything else itself. */
export async function signByKind(job: Job, file: NamedFile): Promise<Buffer> {
  const kind = kindOf(file);
  if (kind && !kind.directive) return signEveryFile(job, await Archive.open(file.content));
  const directive = directiveFor(file);
  if (directive) return signItself(job, directive, file);
  throw new Unsupported(
    `put a signature into a file such as ${file.path}`,
    'Send it in a zip, and the sandbox adds a detached signature for it.',
  );
}

/** The directive that signs `file` itself, if the sandbox has it. */
function directiveFor(file: NamedFile): string | undefined {
  const directive = kindOf(file)?.directive;
  return directive && EMBEDDED_DIRECTIVES.includes(directive) ? directive : undefined;
}

async function signItself(job: Job, directive: string, file: NamedFile): Promise<Buffer> {
  const signed = await signEmbedded(job, { name: directive, attributes: {}, children: [] }, file);
  if (kindOf(file)?.container === 'closed') warnOfUnopened(job, file);
  job.signatures++;
  return signed;
}

async function signEveryFile(job: Job, archive: Archive): Promise<Buffer> {
  const all = archive.files();
  // The detached signatures of an earlier signing are replaced, not signed in their turn.
  const replaced = new Set(all.filter((file) => !directiveFor(file)).map(signaturePath));
  // A wheel installs all its files, and takes RECORD.p7s for its own signature.
  const isWheel = all.some(({ path }) => path.endsWith('.dist-info/RECORD'));
  const files = all.filter((file) => (isWheel ? directiveFor(file) : !replaced.has(file.path)));

  const signing = files.map(async (file) => {
    const directive = directiveFor(file);
    if (directive) {
      archive.replace(file, await signItself(job, directive, file));
      return [];
    }
    job.signatures++;
    return [{ path: signaturePath(file), content: await detachedSignature(job.key, file.content) }];
  });
  for (const { path, content } of (await Promise.all(signing)).flat()) archive.add(path, content);
  return archive.close();
}

function signaturePath({ path }: NamedFile): string {
  return `${path}.p7s`;
}

function warnOfUnopened(job: Job, { path }: NamedFile): void {
  job.warn(
    `The sandbox cannot open ${path}, so it has neither signed nor checked the files inside. ` +
      'The service does both when the artifact configuration names them.',
  );
}
