import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { SignstepError } from '../../base/errors.js';
import { isInside } from '../../base/files/paths.js';
import { option } from '../../base/spelling.js';
import type { Arriving } from '../../manifests/index.js';

/**
 * A name that the service chose must not reach outside the destination through a link that is
 * there already. The user's own files, and what is added beside them, may lie behind one.
 */
export function refuseEscapes(
  files: readonly Arriving[],
  folders: readonly string[],
  destination: string,
): void {
  if (!existsSync(destination)) return;
  const homes = new Set(
    files.filter(({ original }) => original).map(({ target }) => path.dirname(target)),
  );
  const added = files.filter(({ original }) => !original).map(({ target }) => target);
  const realPaths = new Map<string, string>();
  const realPathOf = (place: string): string => {
    const real =
      realPaths.get(place) ??
      (existsSync(place) ? realpathSync.native(place) : realPathOf(path.dirname(place)));
    realPaths.set(place, real);
    return real;
  };

  for (const target of [...added, ...folders]) {
    const home = homes.has(path.dirname(target)) ? path.dirname(target) : destination;
    const real = realPathOf(target);
    if (isInside(realPathOf(home), real) || isInside(realPathOf(destination), real)) continue;
    throw new SignstepError(
      'bad-result',
      `${target} would be written outside ${destination}, through a link to ${real}.`,
      {
        hint: `No file was changed. Remove the link, or choose another ${option('output-artifact-directory')}.`,
      },
    );
  }
}
