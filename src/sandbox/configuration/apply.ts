import { Archive } from '../signer/archive.js';
import type { Signed } from '../signer/artifact.js';
import { type NamedFile, signAuthenticode } from '../signer/authenticode.js';
import type { SigningKey } from '../signer/key.js';
import { isPe } from '../signer/pe.js';
import { isZip } from '../signer/zip-read.js';
import { createDetached, DETACHED_DIRECTIVES } from './detached.js';
import { fitsName, select } from './match.js';
import { resolveParameters, substitute } from './parameters.js';
import type { Configuration, Element } from './parse.js';

const FITS: Partial<Record<string, (file: NamedFile) => boolean>> = {
  'zip-file': ({ content }) => isZip(content),
  'pe-file': ({ content }) => isPe(content),
  'powershell-file': ({ content }) => !isZip(content) && !isPe(content),
  'msi-file': ({ content }) => content.toString('hex', 0, 4) === 'd0cf11e0',
};

interface Run {
  key: SigningKey;
  signatures: number;
}

/** Signs what the configuration names, and fails where the artifact does not fit it. */
export async function applyConfiguration(
  configuration: Configuration,
  parameters: Record<string, string>,
  file: NamedFile,
  key: SigningKey,
): Promise<Signed> {
  const root = substitute(configuration.root, resolveParameters(configuration, parameters));
  const { path } = root.attributes;
  if (path !== undefined && !fitsName(path, file.path)) {
    throw new Error(
      `The artifact is named ${file.path}, which <${root.name} path="${path}"> does not match.`,
    );
  }
  const run = { key, signatures: 0 };
  const content = await applyToFile(run, root.name, root.children, file, () => {
    throw new Error('A detached signature needs a <zip-file> around its file.');
  });
  return { content, signatures: run.signatures };
}

async function applyToFile(
  run: Run,
  kind: string,
  children: Element[],
  { path, content }: NamedFile,
  addBeside: (file: NamedFile) => void,
): Promise<Buffer> {
  if (FITS[kind]?.({ path, content }) === false) {
    throw new Error(`The artifact configuration expects a <${kind}>, but ${path} is not one.`);
  }
  const nested = children.filter(({ name }) => /^(directory|(.+-)?file)(-set)?$/.test(name));
  if (nested.length > 0) {
    if (kind !== 'zip-file') throw new Error(`The sandbox cannot look inside a <${kind}>.`);
    const archive = await Archive.open(content);
    await applyToFolder(run, archive, '', nested);
    content = await archive.close();
  }

  for (const directive of children) {
    if (nested.includes(directive) || directive.name.endsWith('-verify')) continue;
    if (directive.name === 'authenticode-sign') {
      content = await signAuthenticode(run.key, { path, content });
    } else if (DETACHED_DIRECTIVES.includes(directive.name)) {
      addBeside(await createDetached(directive, { path, content }, run.key));
    } else {
      throw new Error(`The sandbox does not support <${directive.name}>, which ${path} needs.`);
    }
    run.signatures++;
  }
  return content;
}

async function applyToFolder(
  run: Run,
  archive: Archive,
  folder: string,
  elements: Element[],
): Promise<void> {
  // Taken first, so that no element matches a signature that an earlier one added.
  const files = archive.files();
  for (const element of elements) {
    const { kind, selectors, children } = unfold(element);
    const matches = <T extends { path: string }>(candidates: T[]): Set<T> =>
      new Set(selectors.flatMap((selector) => select(selector, folder, candidates)));

    if (kind === 'directory') {
      const inside = ['', ...archive.folders()].map((path) => ({ path }));
      for (const { path } of matches(inside)) await applyToFolder(run, archive, path, children);
      continue;
    }
    if (!kind.endsWith('file')) throw new Error(`The sandbox does not support <${kind}> here.`);
    for (const file of matches(files)) {
      const add = ({ path, content }: NamedFile): void => archive.add(path, content, file);
      archive.replace(file, await applyToFile(run, kind, children, file, add));
    }
  }
}

/** A set is its plain element with several paths. */
function unfold(element: Element): { kind: string; selectors: Element[]; children: Element[] } {
  const { name, children } = element;
  if (!name.endsWith('-set')) return { kind: name, selectors: [element], children };
  return {
    kind: name.slice(0, -'-set'.length),
    selectors: children.filter((child) => child.name === 'include'),
    children: children.find((child) => child.name === 'for-each')?.children ?? [],
  };
}
