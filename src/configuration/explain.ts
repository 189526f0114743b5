import type { Finding } from '../base/finding.js';
import { setting } from '../base/spelling.js';
import { listNames, plural, shorten } from '../base/text.js';
import { FORMATS } from '../inspect/index.js';
import { signingFor } from './elements.js';
import type { Mismatch } from './mismatch.js';
import type { Selector } from './parse.js';
import { baseName } from './tree.js';
import type { Upload, UploadEntry } from './upload.js';

const SHOWN_NAMES = 5;

type Explanation = Pick<Finding, 'message' | 'fix'>;
type CountMismatch = Extract<Mismatch, { kind: 'count' }>;

/** `unnamed` are the files that no element names, among which a missing one may be. */
export function explain(mismatch: Mismatch, upload: Upload, unnamed: UploadEntry[]): Finding {
  return { level: mismatch.certain ? 'error' : 'warning', ...describe(mismatch, upload, unnamed) };
}

/** One finding for all the mismatches that arise because `skipped` are not sent. */
export function explainSkip([first, ...more]: Mismatch[], skipped: UploadEntry[]): Finding[] {
  if (!first) return [];
  const names = listNames(
    skipped.map(({ name }) => name),
    SHOWN_NAMES,
  );
  const others =
    more.length > 0 ? ` The same goes for ${plural(more.length, 'more element')}.` : '';
  return [
    {
      level: first.certain ? 'error' : 'warning',
      message: `${setting('already-signed', 'skip')} leaves out ${names}, so ${quote(first.selector)} matches too few files.${others}`,
      fix: 'Set min-matches="0" there, or send the signed files too.',
    },
  ];
}

export function quote({ tag, line, path }: Selector, resolvedPath = path): string {
  const attribute = resolvedPath === '' ? '' : ` path="${shorten(resolvedPath, 200)}"`;
  return `<${tag}${attribute}> on line ${line} of the artifact configuration`;
}

function describe(mismatch: Mismatch, upload: Upload, unnamed: UploadEntry[]): Explanation {
  switch (mismatch.kind) {
    case 'root-type': {
      const sent = upload.packed
        ? `a zip of ${plural(upload.entries?.length ?? 0, 'file')} would be sent`
        : `${upload.name} would be sent as it is, and is ${typeOf(upload)}`;
      return {
        message: `The artifact configuration's root is <${mismatch.element}>, but ${sent}.`,
      };
    }
    case 'root-name':
      return {
        message: `${quote(mismatch.selector, mismatch.path)} does not match the name of what would be sent, ${baseName(upload.name)}.`,
        fix: 'Change that path, or remove it: the root element needs none.',
      };
    case 'type': {
      const files = mismatch.files.map((file) => `${file.name} (${typeOf(file)})`);
      return {
        message: `${quote(mismatch.selector, mismatch.selection.path)} matches a file${within(mismatch.place)} that is no <${mismatch.element}>: ${listNames(files, SHOWN_NAMES)}.`,
        fix: 'Narrow the path, or use the element for that type of file.',
      };
    }
    case 'count':
      return mismatch.names.length < mismatch.selection.min
        ? tooFew(mismatch, upload, unnamed)
        : tooMany(mismatch);
  }
}

function tooMany(mismatch: CountMismatch): Explanation {
  const { selector, selection, names } = mismatch;
  const limit =
    selector.maxMatches === undefined
      ? 'without max-matches even a wildcard may match only one'
      : `max-matches is ${selection.max}`;
  return {
    message: `${matchesSoMany(mismatch)} (${listNames(names, SHOWN_NAMES)}), but ${limit}.`,
    fix: 'Set max-matches="unbounded" on it, or narrow the path.',
  };
}

function tooFew(mismatch: CountMismatch, upload: Upload, unnamed: UploadEntry[]): Explanation {
  const { element, selection } = mismatch;
  const message = `${matchesSoMany(mismatch)}${selection.min > 1 ? `, but min-matches is ${selection.min}` : ''}.`;
  const wanted = baseName(selection.path).toLowerCase();
  const namesakes = unnamed.filter(({ name }) => baseName(name).toLowerCase() === wanted);
  const alike = unnamed.filter((file) => signingFor(file)?.element === element);
  const candidates = (namesakes.length > 0 ? namesakes : alike).map(({ name }) => name);
  const hint =
    candidates.length > 0 ? ` No element names ${listNames(candidates, SHOWN_NAMES)}.` : '';
  const [only, ...more] = upload.entries ?? [];

  if (/^sample\.\w+$/.test(wanted) && namesakes.length === 0) {
    return {
      message: `${message} That name looks left over from a template.`,
      fix: `Put the path of your own file in its place.${hint}`,
    };
  }
  if (only && more.length === 0 && /\.zip$/i.test(only.name) && unnamed.includes(only)) {
    return {
      message: `${message} What would be sent is a zip inside a zip: it holds only ${only.name}.`,
      fix: `Send ${only.name} itself, or put <zip-file path="${only.name}"> around the elements for its files.`,
    };
  }
  return {
    message,
    fix: `Correct the path, send what it names, or set min-matches="${mismatch.names.length}" on it.${hint}`,
  };
}

function matchesSoMany({ selector, selection, element, names, place }: CountMismatch): string {
  const noun = element === 'directory' ? 'folder' : 'file';
  const count = names.length === 0 ? `no ${noun}` : plural(names.length, noun);
  return `${quote(selector, selection.path)} matches ${count}${within(place)}`;
}

function within(place: string): string {
  return place === '' ? '' : ` in ${place.slice(0, -1)}`;
}

function typeOf(file: UploadEntry): string {
  if (file.format) return FORMATS[file.format].title;
  return file.isZip ? 'a zip' : 'of another type';
}
