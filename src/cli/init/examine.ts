import type { Context } from '../../base/context.js';
import { SignstepError, throwIfAborted } from '../../base/errors.js';
import { withScratch, type Workspace } from '../../base/files/scratch.js';
import { describeFinding, isProblem, unread } from '../../base/finding.js';
import { LIMITS } from '../../base/limits.js';
import { setting } from '../../base/spelling.js';
import { listNames } from '../../base/text.js';
import {
  checkContents,
  composeConfiguration,
  Inspector,
  survey,
  type Upload,
} from '../../configuration/index.js';
import type { Load } from '../../signing/index.js';
import { chooseFiles, type Choice, type PlacedFile } from './choice.js';

export interface Examination extends Choice {
  xml: string;
  /** The installers among the chosen files whose inside the service cannot sign. */
  installers: string[];
  /** What `mode: check` would say against these files. */
  problems: string[];
}

/** Looks at the files, and composes the artifact configuration for them. */
export function examine(
  load: Load,
  { tempFolder, mayGainFolders }: { tempFolder: string; mayGainFolders: boolean },
  context: Context,
): Promise<Examination> {
  return withScratch(tempFolder, context, async (scratch) => {
    const workspace = { scratch, signal: context.signal };
    const inspector = new Inspector(workspace, LIMITS.artifactBytes * 4);
    const uploads = await load.uploads(inspector);
    for (const upload of uploads) await survey(upload, inspector);
    throwIfAborted(context.signal);

    const choice = chooseFiles(uploads);
    if (choice.chosen.length === 0) throw nothingToSign(choice);
    const xml = composeForAll(uploads, choice, mayGainFolders);
    const { files } = await checkContents(
      { xml, isStored: false },
      uploads,
      {},
      {
        inspector,
        certificateSubject: () => Promise.resolve(unread('')),
      },
    );
    const installers = await findInstallers(choice.chosen, workspace);
    throwIfAborted(context.signal);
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
    ...closed.map(({ path, file }) => `- ${path} cannot be opened: ${file.whyClosed ?? ''}.`),
  ];
  const message = ['There is no unsigned program, script, installer or package among these files.'];
  return new SignstepError('usage', message.concat(reasons).join('\n'), {
    hint: 'Name the files of an unsigned build. For a detached signature of any other file, use signstep hash.',
  });
}

async function findInstallers(chosen: PlacedFile[], workspace: Workspace): Promise<string[]> {
  // It is enough to know that a program has something to unpack, so this one may unpack nothing.
  const inspector = new Inspector(workspace, 0);
  const installers: string[] = [];
  for (const { file, path } of chosen) {
    if (file.format !== 'pe' || file.verdict?.state !== 'unsigned') continue;
    const copy = { ...file };
    await inspector.unpack(copy);
    if (copy.entries !== undefined || copy.whyClosed !== undefined) installers.push(path);
  }
  return installers;
}
