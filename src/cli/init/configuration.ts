// The artifact configuration for the chosen files, with the restrictions that they allow.
import { posix } from 'node:path';
import { SignstepError } from '../../base/errors.js';
import { spellSetting } from '../../base/spelling.js';
import {
  composeByExtension,
  composeConfiguration,
  type Upload,
} from '../../configuration/index.js';
import type { Candidate } from './choice.js';
import type { Packager } from './packagers.js';
import { groupByVersion } from './product-version.js';

export interface Configuration {
  xml: string;
  /** A program of the product whose version the configuration demands, if it demands one. */
  versioned: Candidate | undefined;
  /** The programs whose version is not that of the others. */
  unusual: Candidate[];
}

const VERSION = { 'product-version': '${version}' };

/** The service compares a value whole, and padding changes with the version's length. */
const isUnpadded = ({ version }: Candidate): boolean => version === version.trim();

export function composeForFiles(
  uploads: readonly Upload[],
  chosen: readonly Candidate[],
  { all, mayGainFolders }: { all: boolean; mayGainFolders: boolean },
): Configuration {
  const restricted = all ? [] : chosen.filter(({ product }) => product !== '');
  const [usual = [], ...unusual] = groupByVersion(restricted);
  const versioned = usual.filter(isUnpadded);
  const wanted = new Map<string | undefined, Record<string, string>>(
    chosen.map(({ file }) => [file.path, {}]),
  );
  for (const { file, product } of restricted) wanted.set(file.path, { 'product-name': product });
  for (const { file, product } of versioned)
    wanted.set(file.path, { 'product-name': product, ...VERSION });

  const [sample] = versioned;
  const composed = uploads.map((upload) =>
    composeConfiguration(upload, {
      isWanted: ({ path }) => wanted.has(path),
      restrictionsFor: ({ path }) => wanted.get(path) ?? {},
      parameters: sample ? { version: sample.version } : {},
      mayGainFolders: mayGainFolders && upload.packed,
    }),
  );
  const [xml] = composed;
  if (xml !== undefined && composed.every((each) => each === xml))
    return {
      xml,
      versioned: sample,
      unusual: unusual.flat(),
    };
  throw new SignstepError(
    'usage',
    `With ${spellSetting('archive', 'false')} each file is sent by itself, and no one artifact configuration fits them all.`,
    {
      hint: 'Leave that flag out, so that the files go in one zip, or select only files of one kind.',
    },
  );
}

/**
 * One configuration serves both requests. A packager hands files over under names of its own, so
 * they are known by their extensions, and only what all programs share can be demanded.
 */
export function composeForPackager(
  chosen: readonly Candidate[],
  { originals }: Packager,
  { all }: { all: boolean },
): Configuration {
  const programs = chosen.filter(({ file }) => file.format === 'pe');
  const [first] = programs;
  const hasOneProduct = programs.every(
    ({ file, product }) => product !== '' && product === first?.product && !file.unopened,
  );
  const named = hasOneProduct && !all ? first : undefined;
  const [usual = [], ...unusual] = groupByVersion(named ? programs : []);
  const versioned = usual.length === programs.length && usual.every(isUnpadded) ? named : undefined;
  const restrictions = {
    ...(named && { 'product-name': named.product }),
    ...(versioned && VERSION),
  };
  const samples = chosen
    .map(({ file }) => ({ ...file, name: originals?.get(file) ?? file.name }))
    .filter(({ name }) => posix.extname(name) !== '');
  const anyProgram = ['a.exe', 'a.dll', 'a.node'].map((name) => ({
    name,
    format: 'pe' as const,
    isZip: false,
  }));
  const xml = composeByExtension([...anyProgram, ...samples], {
    restrictionsFor: ({ format }) => (format === 'pe' ? restrictions : {}),
    parameters: versioned ? { version: versioned.version } : {},
  });
  return {
    xml,
    versioned,
    unusual: unusual.flat(),
  };
}
