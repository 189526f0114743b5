// A file's way: it goes to the service in an unsigned artifact, and comes back in a signed one.
import type { DeflatedData, NamedFile } from '../base/files/content.js';
import type { LocalFile } from '../base/files/select.js';
import type { FileNode, FileTree, Problem } from '../inspect/index.js';

export type HashedFile = NamedFile & { sha256: string };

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
  | { kind: 'file'; file: LocalFile }
  | { kind: 'tree'; zipName: string; root: string; files: readonly LocalFile[] }
  | RemoteArtifact;

/** What one request signs. */
export type UnsignedArtifact = NewArtifact | ({ kind: 'collected' } & EarlierRequest);

/** What one request gives back, in scratch files. */
export interface SignedArtifact {
  files: ResultFile[];
  /** The files as they were sent, under the same names, where they are at hand. */
  originals: readonly FileTree[] | undefined;
  /** Folders that the zip lists, and that may be empty. */
  folders?: string[];
  /** Undefined until it is verified. */
  problems?: Problem[];
}

/** A file of a signed artifact. Its name is safe to use below a folder. */
export interface ResultFile extends FileTree {
  sha256: string;
  mode: number | undefined;
  deflated?: DeflatedData | undefined;
  /** Set where it came back as it was sent. Its path may then be the local file's. */
  isUnchanged?: boolean;
  /** The local file that it is the signed form of. */
  original?: LocalFile | undefined;
  /** Undefined until it is verified. */
  node?: FileNode | undefined;
}

export function localFilesOf(unsigned: UnsignedArtifact): readonly LocalFile[] {
  if (unsigned.kind === 'file') return [unsigned.file];
  return unsigned.kind === 'tree' ? unsigned.files : [];
}
