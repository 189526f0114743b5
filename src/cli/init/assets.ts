// Which files become a release's assets, and under which names.
import { posix } from 'node:path';
import { SignstepError } from '../../base/errors.js';
import { findClash } from '../../base/files/paths.js';
import { escapeGlob, hasVersion, listReleasePatterns } from '../../configuration/index.js';
import { isExecutable, PACKAGES, type Candidate, type Choice, type LeftOut } from './choice.js';
import type { Packager } from './packagers.js';

/** GitHub would rename an asset that has any other character. */
export const ASSET_CHARACTERS = 'A-Za-z0-9._+-';

export interface Assets {
  /** It is set where the files are one app, which is published as a zip. These packages stay out of it. */
  besideZip: string[] | undefined;
  /** The files that are published under another name. */
  renamed: Candidate[];
  leftOut: LeftOut[];
}

/** `files` are those that lie in no container. */
export function planAssets(
  files: readonly Candidate[],
  { chosen, leftOut }: Choice,
  packager: Packager | undefined,
): Assets {
  if (!packager) {
    const besideZip = planZip(files, chosen);
    return { besideZip, renamed: besideZip ? [] : files.filter(isRenamed), leftOut };
  }
  const isInstaller = ({ file }: Candidate): boolean => packager.installers.includes(file.path);
  const installers = files.filter(isInstaller);
  const clash = findAssetClash(installers);
  if (clash) {
    throw new SignstepError('usage', `${clash.join(' and ')} would be published under one name.`, {
      hint: "A release's assets have no folders. Let the names differ in letters or digits, as in setup-x64.exe.",
    });
  }
  const others = files.filter((each) => !isInstaller(each)).map(({ name }) => name);
  const reason = 'not published, since the workflow for a packager publishes only its installers';
  return {
    besideZip: undefined,
    renamed: installers.filter(isRenamed),
    leftOut: others.length > 0 ? [{ reason, files: others }] : [],
  };
}

function toAssetName(name: string): string {
  return posix.basename(name).replace(new RegExp(`[^${ASSET_CHARACTERS}]`, 'gu'), '-');
}

function isRenamed({ name }: Candidate): boolean {
  return toAssetName(name) !== posix.basename(name);
}

function findAssetClash(files: readonly Candidate[]): readonly string[] | undefined {
  return findClash(
    files.map(({ name }) => name),
    toAssetName,
  );
}

/** A program with its version or its platform in its name is meant to be downloaded by itself. */
function isDownload(each: Candidate): boolean {
  const name = posix.basename(each.name);
  return isExecutable(each) && (hasVersion(name) || /[-_.]win(dows|32|64)?[-_.]/i.test(name));
}

/** A release's assets have no folders, and a program needs its libraries and data beside it. */
function planZip(files: readonly Candidate[], chosen: readonly Candidate[]): string[] | undefined {
  const standsAlone = (each: Candidate): boolean =>
    isExecutable(each) ||
    (each.file.format !== 'pe' && each.file.entries !== undefined) ||
    PACKAGES.includes(each.file.format ?? '');
  const hasLooseCode = files.some(
    (each) => (each.file.format === 'pe' || each.file.format === 'powershell') && !isDownload(each),
  );
  const isApp = hasLooseCode && files.length > 1 && !files.every(standsAlone);
  if (!isApp && !findAssetClash(files)) return undefined;
  const packages = chosen.filter(
    ({ file, containers }) => containers.length === 0 && PACKAGES.includes(file.format ?? ''),
  );
  if (findAssetClash(packages)) return [];
  return packages.flatMap(
    ({ name }) => listReleasePatterns(posix.basename(name), escapeGlob)[0] ?? [],
  );
}
