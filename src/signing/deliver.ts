import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { log, type Context } from '../core/context.js';
import { plural } from '../core/text.js';
import { sha256Of } from '../files/content.js';
import { displayPath, pathKey } from '../files/paths.js';
import { placeFiles, type Placement } from '../files/place.js';
import type { NamedFile } from '../verify/inspect.js';
import type { Inspection } from '../verify/inspection.js';
import { refuseEscapes } from './destination.js';
import type { Work } from './prepare.js';
import { logRefreshing, refreshFor } from '../refresh/index.js';
import { reportSignature, type SigningResult } from './result.js';
import type { Run } from './run.js';
import type { Received, ResultFile } from './unpack.js';

/** The result of one request, ready to be placed. */
export interface Arrival extends Received {
  inspections: readonly Inspection[] | undefined;
}

/** A file of the result, and where it goes. */
export interface Delivery {
  file: ResultFile;
  target: string;
  inspection: Pick<Inspection, 'verdict' | 'entries' | 'change'> | undefined;
  /** Its unsigned form, local or fetched. */
  sent: NamedFile | undefined;
}

/** Puts all results in place at once, with the files that list their hashes. */
export async function deliver(
  arrivals: readonly Arrival[],
  work: Work,
  run: Run,
  context: Context,
): Promise<Pick<SigningResult, 'files' | 'root' | 'refreshed'>> {
  const { job, scratch } = run;
  const destination = job.outputFolder ?? work.root ?? job.cwd;
  const targetOf = ({ name }: ResultFile): string => path.join(destination, name);
  const arrived = arrivals.flatMap(({ files, originals, inspections }) => {
    // One that was never a single file has no path.
    const sent = new Map(originals?.filter((file) => file.path).map((file) => [file.name, file]));
    return files.map((file, index) => ({
      file,
      target: targetOf(file),
      inspection: inspections?.[index],
      sent: sent.get(file.name),
    }));
  });
  const skipped = await Promise.all(
    work.skipped.map(async ({ file: original, verdict }): Promise<Delivery> => {
      const sha256 = await sha256Of(original, context.signal);
      const file = { ...original, sha256, original };
      return {
        file,
        target: targetOf(file),
        inspection: { verdict, change: 'unchanged' },
        sent: original,
      };
    }),
  );
  const all = [...arrived, ...skipped];
  const folders = arrivals
    .flatMap((arrival) => arrival.folders ?? [])
    .map((name) => path.join(destination, name));
  refuseEscapes(all, folders, destination);

  const refreshed = await refreshFor(all, work, run, context);
  const isRefreshed = new Set(refreshed.placements.map(({ target }) => pathKey(target)));
  const deliveries = all.filter(({ target }) => !isRefreshed.has(pathKey(target)));

  await placeFiles([...deliveries.flatMap(placementOf), ...refreshed.placements], scratch, context);
  for (const folder of folders) mkdirSync(folder, { recursive: true });
  if (arrived.length > 0) {
    const where = displayPath(job.cwd, destination);
    log(
      context,
      'info',
      `Placed ${plural(deliveries.length, 'file')} in ${where === '.' ? job.cwd : where}.`,
    );
  }
  logRefreshing(refreshed, context);
  return {
    files: deliveries.map(({ file, target, inspection }) => ({
      path: target,
      sha256: file.sha256,
      size: file.size,
      ...reportSignature(inspection),
    })),
    root: destination,
    refreshed: refreshed.placements.map(({ target }) => target),
  };
}

function placementOf({ file, target, inspection }: Delivery): Placement[] {
  const isThereAlready = inspection?.change === 'unchanged' && target === file.original?.path;
  return isThereAlready
    ? []
    : [{ source: file.path, target, mode: file.original?.mode ?? file.mode }];
}
