import type { Context } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import { withScratch } from '../../base/files/scratch.js';
import { describeFinding, isProblem } from '../../base/finding.js';
import { setting } from '../../base/spelling.js';
import { listNames } from '../../base/text.js';
import { checkContents, composeConfiguration, type Upload } from '../../configuration/index.js';
import { anchorsOf, openTree, readPublicKey } from '../../inspect/index.js';
import { localFilesOf, uploadsOf, type Prepared } from '../../signing/index.js';
import { chooseFiles, type Choice } from './choice.js';

export interface Examination extends Choice {
  xml: string;
  /** The installers among the chosen files whose inside the service cannot sign. */
  installers: string[];
  /** What `mode: check` would say against these files. */
  problems: string[];
}

/** Looks at the files, and composes the artifact configuration for them. */
export function examine(
  prepared: Prepared,
  { cwd, tempFolder, mayGainFolders }: { cwd: string; tempFolder: string; mayGainFolders: boolean },
  context: Context,
): Promise<Examination> {
  return withScratch(tempFolder, context, async (scratch) => {
    const keys = readPublicKey(undefined);
    const anchors = await anchorsOf(
      { trustedRoots: undefined, expectedSigners: [], isGate: false },
      keys,
    );
    const selected = prepared.artifacts.flatMap(localFilesOf);
    const tree = await openTree(selected, { scratch, signal: context.signal, keys, anchors });
    const uploads = uploadsOf(prepared, tree, cwd);

    const choice = chooseFiles(uploads);
    if (choice.chosen.length === 0) throw nothingToSign(choice);
    const xml = composeForAll(uploads, choice, mayGainFolders);
    const { files } = await checkContents({ xml, isStored: false }, uploads, {});
    const installers = choice.chosen
      .filter(({ file }) => file.format === 'pe' && (file.entries ?? file.unopened))
      .map(({ path }) => path);
    return { ...choice, xml, installers, problems: files.filter(isProblem).map(describeFinding) };
  });
}

function composeForAll(uploads: Upload[], { chosen }: Choice, mayGainFolders: boolean): string {
  const wanted = new Set(chosen.map(({ file }) => file));
  const composed = uploads.map((upload) =>
    composeConfiguration(upload, {
      isWanted: (file) => wanted.has(file),
      mayGainFolders: mayGainFolders && upload.packed,
    }),
  );
  const [xml] = composed;
  if (xml !== undefined && composed.every((each) => each === xml)) return xml;
  throw new SignstepError(
    'usage',
    `With ${setting('archive', 'false')} each file is sent by itself, and no one artifact configuration fits them all.`,
    {
      hint: 'Leave that flag out, so that the files go in one zip, or select only files of one kind.',
    },
  );
}

function nothingToSign({ leftOut, closed }: Choice): SignstepError {
  const reasons = [
    ...leftOut.map(({ reason, files }) => `- ${listNames(files, 5)}: ${reason}.`),
    ...closed.map(({ path, file }) => `- ${path} cannot be opened: ${file.unopened ?? ''}.`),
  ];
  const message = ['There is no unsigned program, script, installer or package among these files.'];
  return new SignstepError('usage', message.concat(reasons).join('\n'), {
    hint: 'Name the files of an unsigned build. For a detached signature of any other file, use signstep hash.',
  });
}
