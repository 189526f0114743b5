import { groupBy } from '../../core/lists.js';
import { signingFor } from './elements.js';
import { NAMESPACE } from './parse.js';
import type { UploadEntry } from './upload.js';

/** More files of one type than this are named by wildcards. */
const MOST_BY_NAME = 10;
const MOST_LINES = 200;

const DETACHED =
  '<create-cms-signature output-file-name="${file.name}.p7s" output-encoding="der" rsa-padding="pkcs1"/>';

/** A configuration that signs all that can be signed in `upload`, if a readable one does. */
export function composeConfiguration(upload: UploadEntry): string | undefined {
  const signing = signingFor(upload);
  const root = signing
    ? wrap(signing.element, '', [`<${signing.directive}/>`])
    : wrap('zip-file', '', zipBody(upload.entries ?? []));
  if (root.length === 0 || root.length > MOST_LINES) return undefined;
  return wrap('artifact-configuration', ` xmlns="${NAMESPACE}"`, root).join('\n');
}

function zipBody(entries: UploadEntry[]): string[] {
  const embedded = embeddedSigning(entries);
  if (embedded.length > 0) return embedded;
  const files = entries.filter(({ name }) => !name.endsWith('/'));
  // What a zip holds is more likely meant than the zip itself.
  if (files.some(({ name }) => /\.zip$/i.test(name))) return [];
  return forEach('file', selectors(files, files), DETACHED);
}

function embeddedSigning(entries: UploadEntry[]): string[] {
  const byElement = groupBy(entries, (file) => signingFor(file)?.element ?? '');
  return [...byElement.values()].flatMap((files) => {
    const signing = files[0] && signingFor(files[0]);
    if (signing)
      return forEach(signing.element, selectors(files, entries), `<${signing.directive}/>`);
    return files.flatMap(({ name, entries: inner }) =>
      inner ? wrap('zip-file', pathOf(name), embeddedSigning(inner)) : [],
    );
  });
}

/** Attributes that select `files` and nothing else of `all`. */
function selectors(files: UploadEntry[], all: UploadEntry[]): string[] {
  if (files.length <= MOST_BY_NAME) return files.map(({ name }) => pathOf(name));
  const extensionOf = ({ name }: UploadEntry): string =>
    /\.\w{1,20}$/.exec(name)?.[0].toLowerCase() ?? '';
  const everyFile = groupBy(all, extensionOf);
  return [...groupBy(files, extensionOf)].flatMap(([extension, group]) =>
    extension !== '' && group.length === everyFile.get(extension)?.length
      ? [` path="**/*${extension}" max-matches="unbounded"`]
      : group.map(({ name }) => pathOf(name)),
  );
}

function forEach(element: string, attributes: string[], directive: string): string[] {
  if (attributes.length <= 1) return attributes.flatMap((only) => wrap(element, only, [directive]));
  const includes = attributes.map((each) => `<include${each}/>`);
  return wrap(`${element}-set`, '', includes.concat(wrap('for-each', '', [directive])));
}

/** An element with nothing in it is left out. */
function wrap(tag: string, attributes: string, body: string[]): string[] {
  if (body.length === 0) return [];
  return [`<${tag}${attributes}>`, ...body.map((line) => `  ${line}`), `</${tag}>`];
}

function pathOf(name: string): string {
  const literal = name
    .replace(/[*?[]|\$(?=\{)|^ | $/g, '[$&]')
    .replace(/\p{Cc}/gu, '?')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('"', '&quot;');
  return ` path="${literal}"`;
}
