// What a signing is to do, the artifacts that it sends and gets, and what it gives back.
import type { DeflatedData, NamedFile } from '../base/files/content.js';
import type { LocalFile } from '../base/files/select.js';
import type { Settings } from '../base/spelling.js';
import type { Run } from '../ci/index.js';
import type {
  VerificationPolicy,
  FileNode,
  FileReport,
  InputFile,
  Problem,
  SelectionInfo,
} from '../inspect/index.js';
import type { Submission } from '../service/index.js';
import type { VerificationSettings } from './checks/problems.js';

export interface FilesSource {
  kind: 'files';
  lines: readonly string[];
  root: string | undefined;
  /** If it is undefined, the form of `lines` decides. */
  archive: boolean | undefined;
  /** It is set if `lines` select copies of the user's files. The caller then places the results. */
  originals?: Originals;
  /** What messages and `allow` call the files of a store, by their paths. */
  shownAs?: ReadonlyMap<string, string>;
}

interface Originals {
  /** The folder that their names start from. */
  root: string;
  /** The originals, keyed by the names of their copies. */
  files: ReadonlyMap<string, SelectionInfo>;
}

interface CollectSource {
  kind: 'collect';
  requests: readonly EarlierRequest[];
  /** The files that the requests were made of, where they are available. */
  files?: FilesSource | undefined;
}

export type Source = FilesSource | RemoteArtifact | CollectSource;

export function findFilesSource(source: Source): FilesSource | undefined {
  if (source.kind === 'collect') return source.files;
  return source.kind === 'files' ? source : undefined;
}

export function signsCopies({ source }: SignPlan): boolean {
  return source.kind === 'files' && source.originals !== undefined;
}

/** One signing, with every choice made. */
export interface SignPlan extends VerificationSettings {
  source: Source;
  /** Its slugs are empty where the source needs none. */
  submission: Submission;
  cwd: string;
  tempFolder: string;
  wait: boolean;
  /** By default it is undefined, and the time spent waiting for approval does not count. */
  waitLimitMs: number | undefined;
  retryMs: number;
  stallMs: number;
  /** By default it is undefined, and a request that needs an approval stays open after a timeout. */
  cancelAbandoned: boolean | undefined;
  download: boolean;
  /** An absolute path. Without it, `files` are replaced. */
  outputFolder: string | undefined;
  /** Whether `outputFolder` is signstep's own, for a result that is only uploaded. */
  isOutputTemporary?: boolean;
  /** Whether the user has said where the result goes, so that it may replace what is there. */
  mayOverwrite: boolean;
  skipDecompress: boolean;
  /** As the vendor's action does. Otherwise a result is unpacked only if it is named `.zip`. */
  unpacksAnyZip: boolean;
  verify: boolean;
  skipSigned: boolean;
  refresh: readonly string[];
  /** Absolute, as is `configurationFile`. */
  checksums: string | undefined;
  tauriPrivateKey: string | undefined;
  tauriPrivateKeyPassword: string | undefined;
  configurationFile: string | undefined;
  run: Run | undefined;
  reusesRequest: boolean;
  /** What the user has set, for the commands that go on where this signing stops. */
  settings: Settings;
}

// A file's way: it goes to the service in an unsigned artifact, and comes back in a signed one.

export type HashedFile = NamedFile & { sha256: string };

export type SelectedFile = LocalFile & { selected: SelectionInfo };

/** An unsigned artifact that holds no local file. */
export type RemoteArtifact =
  | { kind: 'workflow-artifact'; id: string }
  | { kind: 'resubmit'; id: string }
  | { kind: 'link'; url: URL; sha256: string; fileName: string };

export interface EarlierRequest {
  id: string;
  webLink: string | undefined;
}

/** What a new request would sign. */
export type NewArtifact =
  | { kind: 'file'; file: SelectedFile }
  | { kind: 'tree'; zipName: string; root: string; files: readonly SelectedFile[] }
  | RemoteArtifact;

/** What one request signs. */
export type UnsignedArtifact = NewArtifact | ({ kind: 'collected' } & EarlierRequest);

/** What one request gives back, in scratch files. */
export interface SignedArtifact {
  files: ResultFile[];
  /** The files as they were sent, under the same names, where they are available. */
  originals: readonly InputFile[] | undefined;
  /** Folders that the zip lists, and that may be empty. */
  folders?: string[];
  /** It is undefined until it is verified. */
  problems?: Problem[];
}

/** A file of a signed artifact. Its name is safe to use below a folder. */
export interface ResultFile extends InputFile {
  sha256: string;
  mode: number | undefined;
  deflated?: DeflatedData | undefined;
  /** It is set if it came back as it was sent. Its path may then be the local file's. */
  isUnchanged?: boolean;
  /** The local file that it is the signed form of. */
  original?: LocalFile | undefined;
  /** It is undefined until it is verified. */
  node?: FileNode | undefined;
}

export function listLocalFiles(unsigned: UnsignedArtifact): readonly SelectedFile[] {
  if (unsigned.kind === 'file') return [unsigned.file];
  return unsigned.kind === 'tree' ? unsigned.files : [];
}

export interface RequestReport {
  id: string;
  webLink: string | undefined;
  downloadUrl: string;
  /** The last status that was read. */
  status: string | undefined;
}

export interface SigningResult {
  /** Whether signed files are in place. */
  signed: boolean;
  /** Whether every request came from an earlier attempt of the workflow run. */
  reused?: boolean;
  requests: RequestReport[];
  /** The files of the result, those that `already-signed` left out included. */
  files: FileReport[];
  /** The folder that the names of `files` start from. */
  root?: string;
  /** The files that `refresh` brought up to date, and the one that `checksums` wrote. */
  refreshed: string[];
}

/** What the pipeline gives back. */
export interface SigningOutput {
  result: SigningResult;
  /** The packed form of files, by SHA-256. It lasts as long as the signing's scratch folder. */
  deflated?: ReadonlyMap<string, DeflatedData>;
  /** The results for copies, which are still in the scratch folder, and what they were judged by. */
  unplaced?: { files: readonly ResultFile[]; policy: VerificationPolicy };
}
