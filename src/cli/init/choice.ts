import { groupBy } from '../../base/collections.js';
import {
  containerElementOf,
  isSigned,
  type Upload,
  type UploadEntry,
} from '../../configuration/index.js';
import { isUsuallySigned } from '../../inspect/index.js';

/** A file at any depth, under its path from the top of the upload. */
export interface PlacedFile {
  file: UploadEntry;
  path: string;
  /** The selected file that it is, or that it lies in. */
  outermost: UploadEntry;
}

export interface LeftOut {
  /** A phrase, such as "already signed by Acme". */
  reason: string;
  files: string[];
}

/** Which files the configuration is to sign. */
export interface Choice {
  chosen: PlacedFile[];
  leftOut: LeftOut[];
  /** The containers whose inside could not be seen. */
  closed: PlacedFile[];
}

const NEEDS_OTHER_POLICY =
  'needs a signing policy with a GPG key, and so a signing step of its own';

/** Decides on each file of uploads that have been surveyed. */
export function chooseFiles(uploads: readonly Upload[]): Choice {
  const selected = uploads.flatMap((upload) => (upload.packed ? (upload.entries ?? []) : upload));
  const all = selected.flatMap((file) => place(file, file.name, file));
  // A file that is sent by itself is meant to be signed, even if its kind seldom is.
  const isSentAlone = (file: UploadEntry): boolean => uploads.some((upload) => upload === file);
  const isCandidate = (file: UploadEntry): boolean =>
    !isSigned(file) && (isUsuallySigned(file) || (file.format !== undefined && isSentAlone(file)));
  const needsCertificate = all.some(({ file }) => isCandidate(file) && !needsGpgKey(file));
  const isChosen = (file: UploadEntry): boolean =>
    isCandidate(file) && !(needsCertificate && needsGpgKey(file));

  const others = all.filter(
    ({ file }) => !isChosen(file) && (isSigned(file) || !containerElementOf(file)),
  );
  const byReason = groupBy(others, ({ file }) =>
    isCandidate(file) ? NEEDS_OTHER_POLICY : whyNot(file),
  );
  return {
    chosen: all.filter(({ file }) => isChosen(file)),
    leftOut: [...byReason].map(([reason, files]) => ({
      reason,
      files: files.map(({ path }) => path),
    })),
    closed: all.filter(({ file }) => file.unopened !== undefined && containerElementOf(file)),
  };
}

function place(file: UploadEntry, path: string, outermost: UploadEntry): PlacedFile[] {
  const isOpened = containerElementOf(file) !== undefined && !isSigned(file);
  const inside = (isOpened ? (file.entries ?? []) : [])
    // Nobody wonders why a JAR's classes or a package's manifest get no signature of their own.
    .filter((entry) => isUsuallySigned(entry) || containerElementOf(entry))
    .flatMap((entry) => place(entry, `${path}/${entry.name}`, outermost));
  return [{ file, path, outermost }, ...inside];
}

function needsGpgKey({ format }: UploadEntry): boolean {
  return format === 'rpm' || format === 'deb';
}

function whyNot(file: UploadEntry): string {
  const [signature] = file.verdict?.signatures ?? [];
  if (signature) {
    return `already signed by ${signature.signer}${signature.selfSigned ? ' (self-signed)' : ''}`;
  }
  if (isSigned(file)) return 'already signed';
  if (file.format) return 'data or source code, which is seldom signed';
  return 'not of a format that the service puts a signature into';
}
