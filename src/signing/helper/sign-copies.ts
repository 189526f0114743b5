import { mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import path from 'node:path';
import { log, type Context } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import { displayPath, pathKey } from '../../base/files/paths.js';
import { listLines, listNames } from '../../base/text.js';
import type { FileReport } from '../../inspect/index.js';
import { execute } from '../execute/execute.js';
import type { Host } from '../options/host.js';
import type { SetupPlan } from '../options/plan.js';
import type { RequestReport } from '../result.js';
import type { Choices } from './choices.js';
import type { Copy } from './copy.js';

/** What the setup step has decided. The helper keeps signed files in the plan's `tempFolder`. */
export interface Setup {
  plan: SetupPlan;
  host: Host;
}

/** What came back for one content. Its files stay with the helper, for any later call. */
export interface SignedCopy {
  file: FileReport;
  /** Files that the service added beside it, such as `.sig`, by what their names add to its name. */
  additions: Map<string, FileReport>;
  /** False where the service gave the file back as it was, and added nothing. */
  isSigned: boolean;
  requests: RequestReport[];
  reused: boolean;
}

/** Moves copies into a new folder, each under its name. */
export function stage(copies: readonly Copy[], { plan }: Setup): string {
  const folder = mkdtempSync(path.join(plan.tempFolder, 'files-'));
  for (const copy of copies) {
    const target = path.join(folder, copy.name);
    mkdirSync(path.dirname(target), { recursive: true });
    renameSync(copy.path, target);
  }
  return folder;
}

/** Runs the pipeline on staged copies. Gives each result by its hashes before and after signing. */
export async function signCopies(
  { folder, copies, choices }: { folder: string; copies: readonly Copy[]; choices: Choices },
  { plan, host }: Setup,
  context: Context,
): Promise<Map<string, SignedCopy>> {
  const renamed = copies
    .filter(({ name, original }) => name !== original.name)
    .map(({ name, original }) => `${displayPath(plan.cwd, original.path)} is sent as ${name}.`);
  if (renamed.length > 0) log(context, 'info', listLines(renamed));

  const { artifactConfigurationSlug, parameters, archive } = choices;
  const outcome = await execute(
    {
      ...plan,
      warnings: [],
      cwd: folder,
      source: { kind: 'files', lines: [folder], root: folder, archive },
      submission: { ...plan.submission, artifactConfigurationSlug, parameters },
      skipSigned: false,
    },
    host,
    withoutNewsOf(folder, context),
  );
  if (outcome.kind !== 'signing') throw new SignstepError('internal', 'Nothing was signed.');
  const { files, requests, reused = false } = outcome.result;

  const unclaimed = new Map(files.map((file) => [pathKey(file.path), file]));
  const byPath = new Map<string, SignedCopy>();
  const byHash = new Map<string, SignedCopy>();
  for (const { name, sha256 } of copies) {
    const key = pathKey(path.join(folder, name));
    const file = unclaimed.get(key);
    if (!file) throw new SignstepError('bad-result', `The result lacks ${name}, which was sent.`);
    unclaimed.delete(key);
    const isSigned = file.sha256 !== sha256;
    const signed = { file, additions: new Map(), isSigned, requests, reused };
    byPath.set(key, signed);
    byHash.set(sha256, signed).set(file.sha256, signed);
  }

  const strays = [...unclaimed.values()].filter((file) => !addToOwner(file, byPath));
  if (strays.length > 0) {
    const names = listNames(strays.map((file) => displayPath(folder, file.path)));
    const advice = 'Download the signed artifact from the page of the request to get them.';
    log(context, 'warning', `Not placed, since they are named after no file: ${names}. ${advice}`);
  }
  return byHash;
}

/** `app.tar.gz.sig` belongs to `app.tar.gz`. Gives false for a file that belongs to none. */
function addToOwner(added: FileReport, byPath: ReadonlyMap<string, SignedCopy>): boolean {
  for (let end = added.path.length - 1; end > path.dirname(added.path).length; end--) {
    const owner = byPath.get(pathKey(added.path.slice(0, end)));
    if (!owner) continue;
    owner.additions.set(added.path.slice(end), added);
    owner.isSigned = true;
    return true;
  }
  return false;
}

/** A line such as "Placed 2 files in <folder>" would mislead the caller, whose files are elsewhere. */
function withoutNewsOf(folder: string, context: Context): Context {
  return {
    ...context,
    emit(event) {
      const isInternal =
        event.type === 'log' && event.level === 'info' && event.message.includes(folder);
      context.emit(isInternal ? { ...event, level: 'debug' } : event);
    },
  };
}
