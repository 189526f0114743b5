// Words what does not fit, and finds the packing or the configuration that would.
import { spellSetting } from '../base/spelling.js';
import { formatCount, listNames, pluralize, shorten } from '../base/text.js';
import { FORMATS, isUsuallySigned, type SetupFacts } from '../inspect/index.js';
import { composeConfiguration, composeDetached } from './compose.js';
import { Matcher, type MatchResult, type Mismatch } from './match.js';
import { flattenRules, parseConfiguration, type Rule, type Tag } from './parse.js';
import {
  findFormatByElement,
  createZipUpload,
  findSigningFormat,
  type Upload,
  type UploadEntry,
} from './schema.js';
import { addFacts, reportDoubt, reportMistake, type SetupReport } from './report.js';
import {
  buildTree,
  createFolder,
  getLastSegment,
  runWithinBudget,
  type Folder,
} from './wildcards.js';

const SHOWN_NAMES = 5;
const SHOWN_MISMATCHES = 10;
const SHOWN_LINES = 40;
const SHOWN_IN_FOLDER = 15;
const MOST_PROPOSED_LINES = 200;

type Explanation = Omit<SetupFacts, 'detail'>;
type CountMismatch = Extract<Mismatch, { kind: 'count' }>;

/** Returns nothing where the files fit. */
export function explainFit(matcher: Matcher, upload: Upload, fit: MatchResult): SetupReport[] {
  if (fit.mismatches.size === 0) {
    const meansToSign = flattenRules(matcher.root).some(({ signatures }) => signatures !== 0);
    if (!meansToSign || fit.signatures !== 0) return [];
    const message = 'The artifact configuration would sign none of these files.';
    return withRemedy([reportDoubt({ message, detail: drawTree(upload) })], matcher, upload);
  }

  const mismatches = [...fit.mismatches.values()];
  mismatches.sort((a, b) => Number(b.certain) - Number(a.certain));
  // What fits once the skipped files are put back is caused by the skip.
  const { entries = [], skipped = [] } = upload;
  const unskipped = { ...upload, entries: entries.concat(skipped) };
  const whole =
    (skipped.length > 0 && upload.packed ? runWithinBudget(() => matcher.match(unskipped)) : fit) ??
    fit;
  const isRemaining = ({ selector }: Mismatch): boolean => whole.mismatches.has(selector);
  return [
    ...explainSkip(
      mismatches.filter((each) => !isRemaining(each)),
      skipped.filter((file) => whole.named.has(file)),
    ),
    ...withRemedy(explainAll(mismatches.filter(isRemaining), upload, fit), matcher, upload),
  ];
}

function explainAll(
  mismatches: Mismatch[],
  upload: Upload,
  { opened, named }: MatchResult,
): SetupReport[] {
  // A missing file may be among those that no element names.
  const unnamed = [...opened].flatMap(([{ entries = [] }, container]) =>
    entries
      .filter((file) => !named.has(file))
      .map((file) => (container === '' ? file : { ...file, name: container + file.name })),
  );
  const reports = mismatches.slice(0, SHOWN_MISMATCHES).map((each, index): SetupReport =>
    reportMistake(
      {
        ...describe(each, upload, unnamed),
        ...(index === 0 && { detail: drawTree(each.container ?? upload) }),
      },
      each.certain,
    ),
  );
  const rest = mismatches.length - reports.length;
  const message = `Not shown: ${pluralize(rest, 'more element')} that the files do not fit.`;
  if (rest > 0) reports.push(reportDoubt({ message }));
  return reports;
}

/** Adds either the packing that fits, or a configuration that does. */
function withRemedy(
  [first, ...rest]: SetupReport[],
  matcher: Matcher,
  upload: Upload,
): SetupReport[] {
  if (!first) return [];
  const packing = !upload.isRemote && runWithinBudget(() => suggestPacking(matcher, upload));
  if (packing) return [addFacts(first, { fix: packing }), ...rest];
  const fix =
    first.facts.fix ?? 'Use an artifact configuration for these files. signstep init writes one.';
  const xml = propose(upload);
  const proposal =
    xml &&
    `${describeDropped(matcher, xml)}This one would fit. Take out any file that is not yours to sign:\n${xml}`;
  const detail = [first.facts.detail, proposal].filter(Boolean).join('\n');
  return [addFacts(first, { fix, detail }), ...rest];
}

/** A proposal knows only the files, so it lacks whatever else the present configuration says. */
function describeDropped({ root, values }: Matcher, proposal: string): string {
  const kept = new Set(listFeatures(parseConfiguration(proposal).root));
  const parameters = [...values.keys()].map((name) => `the parameter ${name}`);
  const dropped = [...new Set([...listFeatures(root), ...parameters])].filter(
    (feature) => !kept.has(feature),
  );
  if (dropped.length === 0) return '';
  return `The configuration below drops ${listNames(dropped)}. Copy over what you still need.\n`;
}

function listFeatures(root: Rule): string[] {
  return flattenRules(root).flatMap(({ element, selectors, children, directives, unknown }) => [
    ...selectors.flatMap(({ restrictions }) =>
      [...restrictions.keys()].map((name) => `the restriction ${name}`),
    ),
    ...(children.length > 0 && findFormatByElement(element)
      ? [`the signing inside <${element}>`]
      : []),
    ...[...directives, ...unknown].map(({ tag }) => `<${tag}>`),
    ...directives.flatMap(({ tag, attributes }) =>
      [...attributes.keys()].map((name) => `${name} of <${tag}>`),
    ),
  ]);
}

/** Returns a configuration that fits, if a readable one does. */
function propose(upload: Upload): string | undefined {
  const isOnlyData = !upload.format && !upload.entries?.some(isUsuallySigned);
  const xml =
    composeConfiguration(upload, {
      isWanted: (file) => file === upload || isUsuallySigned(file),
    }) ?? (isOnlyData ? composeDetached(upload) : undefined);
  if (xml === undefined || xml.split('\n').length > MOST_PROPOSED_LINES) return undefined;
  const fit = runWithinBudget(() =>
    new Matcher(parseConfiguration(xml).root, new Map()).match(upload),
  );
  return fit?.mismatches.size === 0 ? xml : undefined;
}

/** Returns one finding for all the mismatches that arise because `skipped` are not sent. */
function explainSkip([first, ...more]: Mismatch[], skipped: UploadEntry[]): SetupReport[] {
  if (!first) return [];
  const names = listNames(skipped, SHOWN_NAMES);
  const others =
    more.length > 0 ? ` The same goes for ${pluralize(more.length, 'more element')}.` : '';
  return [
    reportMistake(
      {
        message: `${spellSetting('already-signed', 'skip')} leaves out ${names}, so ${quote(first.selector)} matches too few files.${others}`,
        fix: 'Set min-matches="0" there, or send the signed files too.',
      },
      first.certain,
    ),
  ];
}

export function quote(
  { tag, line, path = '' }: Tag & { path?: string },
  resolvedPath = path,
): string {
  const attribute = resolvedPath === '' ? '' : ` path="${shorten(resolvedPath, 200)}"`;
  return `<${tag}${attribute}> on line ${line} of the artifact configuration`;
}

function describe(mismatch: Mismatch, upload: Upload, unnamed: UploadEntry[]): Explanation {
  switch (mismatch.kind) {
    case 'root-type': {
      const sent = upload.packed
        ? `a zip of ${pluralize(upload.entries?.length ?? 0, 'file')} would be sent`
        : `${upload.name} would be sent as it is, and is ${describeType(upload)}`;
      return {
        message: `The artifact configuration's root is <${mismatch.rule.element}>, but ${sent}.`,
      };
    }
    case 'root-name':
      return {
        message: `${quote(mismatch.selector, mismatch.path)} does not match the name of what would be sent, ${getLastSegment(upload.name)}.`,
        fix: 'Change that path, or remove it: the root element needs none.',
      };
    case 'type': {
      const files = mismatch.files.map((file) => `${file.name} (${describeType(file)})`);
      return {
        message: `${quote(mismatch.selector, mismatch.selection.path)} matches a file${describePlace(mismatch.place)} that is no <${mismatch.rule.element}>: ${listNames(files, SHOWN_NAMES)}.`,
        fix: 'Narrow the path, or use the element for that type of file.',
      };
    }
    case 'count':
      return mismatch.names.length < mismatch.selection.min
        ? explainTooFew(mismatch, upload, unnamed)
        : explainTooMany(mismatch);
  }
}

function explainTooMany(mismatch: CountMismatch): Explanation {
  const { selector, selection, names } = mismatch;
  const limit =
    selector.maxMatches === undefined
      ? 'without max-matches even a wildcard may match only one'
      : `max-matches is ${selection.max}`;
  return {
    message: `${describeMatchCount(mismatch)} (${listNames(names, SHOWN_NAMES)}), but ${limit}.`,
    fix: 'Set max-matches="unbounded" on it, or narrow the path.',
  };
}

function explainTooFew(
  mismatch: CountMismatch,
  upload: Upload,
  unnamed: UploadEntry[],
): Explanation {
  const { rule, selection } = mismatch;
  const message = `${describeMatchCount(mismatch)}${selection.min > 1 ? `, but min-matches is ${selection.min}` : ''}.`;
  const wanted = getLastSegment(selection.path).toLowerCase();
  const sameNamed = unnamed.filter(({ name }) => getLastSegment(name).toLowerCase() === wanted);
  const alike = unnamed.filter((file) => findSigningFormat(file)?.element === rule.element);
  const candidates = sameNamed.length > 0 ? sameNamed : alike;
  const hint =
    candidates.length > 0 ? ` No element names ${listNames(candidates, SHOWN_NAMES)}.` : '';
  const [only, ...more] = upload.entries ?? [];

  if (/^sample\.\w+$/.test(wanted) && sameNamed.length === 0) {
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

function describeMatchCount({ selector, selection, rule, names, place }: CountMismatch): string {
  const noun = rule.element === 'directory' ? 'folder' : 'file';
  const count = names.length === 0 ? `no ${noun}` : pluralize(names.length, noun);
  return `${quote(selector, selection.path)} matches ${count}${describePlace(place)}`;
}

function describePlace(place: string): string {
  return place === '' ? '' : ` in ${place.slice(0, -1)}`;
}

function describeType(file: UploadEntry): string {
  if (file.format) return FORMATS[file.format].title;
  return file.isZip ? 'a zip' : 'of another type';
}

/** Returns the upload as the service would see it, cut short so that it stays readable. */
export function drawTree(upload: UploadEntry): string {
  const lines: string[] = [];
  function draw(item: Folder | UploadEntry, indent: string): void {
    const isFolder = 'folders' in item;
    lines.push(indent + shorten(getLastSegment(item.name), 200) + (isFolder ? '/' : ''));
    const folder = isFolder ? item : buildTree(item.entries ?? []);
    const children = [...[...folder.files.values()].flat(), ...folder.folders.values()];
    for (const [index, child] of children.entries()) {
      if (index >= SHOWN_IN_FOLDER || lines.length >= SHOWN_LINES) {
        lines.push(`${indent}  … and ${formatCount(children.length - index)} more`);
        break;
      }
      draw(child, `${indent}  `);
    }
  }
  draw(upload, '');
  return lines.join('\n');
}

/** The `archive` or `root` value with which the same files fit. Each one is tried first. */
function suggestPacking(matcher: Matcher, upload: Upload): string | undefined {
  if (upload.packed) {
    const root = findFittingRoot(matcher, upload);
    if (root) return `Set ${spellSetting('root', root)}, with which the paths in the zip fit.`;
    return suggestSeparateRequests(matcher, upload.entries ?? []);
  }
  const entries = [{ ...upload, name: getLastSegment(upload.name) }];
  const zip = { ...upload, ...createZipUpload('files.zip', entries) };
  const archive = spellSetting('archive', 'true');
  if (fits(matcher.match(zip))) return `Set ${archive}, which sends the file inside a zip.`;
  const root = findFittingRoot(matcher, zip);
  return root && `Set ${archive} and ${spellSetting('root', root)}, with which the file fits.`;
}

function findFittingRoot(matcher: Matcher, upload: Upload): string | undefined {
  if (upload.rootFolder === undefined) return undefined;
  const current = upload.rootFolder.split('/').filter((name) => name !== '' && name !== '.');
  const start = upload.rootFolder.startsWith('/') ? '/' : '';
  for (const [names, tree] of listOtherRoots(current, matcher.getTree(upload.entries ?? []))) {
    if (fits(matcher.match(upload, tree))) return start + names.join('/') || '.';
  }
  return undefined;
}

/** Returns every other folder that holds all the files, with the tree as it looks from there. */
function* listOtherRoots(current: string[], tree: Folder): Generator<[string[], Folder]> {
  const deeper = [...current];
  for (let folder = tree; folder.files.size === 0;) {
    const [only, another] = folder.folders.values();
    if (!only || another) break;
    folder = only;
    deeper.push(only.name);
    yield [deeper, folder];
  }
  const higher = [...current];
  let folder = tree;
  for (let name = higher.pop(); name !== undefined && name !== '..'; name = higher.pop()) {
    folder = { ...createFolder(), folders: new Map([[name.toLowerCase(), folder]]) };
    yield [higher, folder];
  }
}

function suggestSeparateRequests(
  matcher: Matcher,
  files: readonly UploadEntry[],
): string | undefined {
  const { element } = matcher.root;
  const tried = files
    // By format alone, a text file would pass for a script, and a jar for a NuGet package.
    .filter((file) => isMeantFor(element, file))
    .map((file) => ({ name: file.name, fit: matcher.match({ ...file, packed: false }) }))
    .filter(({ fit }) => fits(fit));
  if (tried.length === 0) return undefined;
  const names = listNames(tried, 5);
  const narrow = tried.length < files.length ? ` and select only ${names}` : '';
  const effect =
    tried.length === 1 ? `sends ${narrow ? 'it' : names} as it is` : 'sends each file by itself';
  const isBlind = tried.some(({ fit }) => fit.closed.size > 0);
  return `Set ${spellSetting('archive', 'false')}${narrow}, which ${effect}.${isBlind ? ' What is inside could not be checked.' : ''}`;
}

function isMeantFor(element: string, file: UploadEntry): boolean {
  if (element === 'zip-file') return file.entries !== undefined || /\.zip$/i.test(file.name);
  return findFormatByElement(element)
    ? findSigningFormat(file)?.element === element
    : !findSigningFormat(file);
}

function fits({ mismatches, unresolved, signatures }: MatchResult): boolean {
  return mismatches.size === 0 && unresolved.size === 0 && signatures !== 0;
}
