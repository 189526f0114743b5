import type { Context } from '../base/context.js';
import type { NamedFile, SizedFile } from '../base/files/content.js';

export interface StoredArtifact {
  id: string;
  name: string;
}

export type ArtifactContent =
  /** As a zip, under `name` or else under a name that starts with `prefix` and is not taken. */
  | { files: readonly SizedFile[]; root: string; prefix: string; name?: string | undefined }
  /** As it is, under its own name. */
  | { rawFile: string };

/** The artifacts of a workflow run. */
export interface ArtifactStore {
  upload(
    content: ArtifactContent,
    retentionDays: number | undefined,
    context: Context,
  ): Promise<StoredArtifact>;
  /** Uploads an artifact that is to be deleted again within the job. */
  lend(content: ArtifactContent, context: Context): Promise<StoredArtifact>;
  /** Fetches an artifact as it is stored, and checks its digest. */
  download(id: string, folder: string, context: Context): Promise<NamedFile & { sha256: string }>;
  /** Deletes that very artifact, and never another of its name. */
  delete(artifact: StoredArtifact, context: Context): Promise<void>;
}
