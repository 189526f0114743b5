import { randomUUID } from 'node:crypto';
import { Problem } from '../server/problem.js';
import type { SandboxArtifact } from '../types.js';

const FIRST_ID = 1001;

export interface StoredArtifact extends SandboxArtifact {
  content: Buffer;
  jobId: string;
  mimeType: string;
  createdAt: Date;
  /** The secret in the blob's address. */
  signature: string;
  /** Uploaded blocks that no block list has named yet. */
  blocks: Map<string, Buffer>;
  finalized: boolean;
}

type NewArtifact = Pick<StoredArtifact, 'name' | 'jobId' | 'mimeType' | 'archived' | 'expiresAt'>;

/** The workflow artifacts of one run. */
export class ArtifactStore {
  readonly runId = randomUUID();
  private readonly defaultJobId = randomUUID();
  private readonly jobsByToken = new Map<string, string>();
  private readonly artifacts: StoredArtifact[] = [];

  /** A JWT, as `@actions/artifact` reads the run and the job from it. */
  issueToken(jobId: string = this.defaultJobId): string {
    const job = encodeURIComponent(jobId);
    const token = [{ alg: 'none', typ: 'JWT' }, { scp: `Actions.Results:${this.runId}:${job}` }]
      .map((part) => `${Buffer.from(JSON.stringify(part)).toString('base64url')}.`)
      .join('');
    this.jobsByToken.set(token, job);
    return token;
  }

  jobOf(token: string): string {
    const jobId = this.jobsByToken.get(token);
    if (jobId === undefined) throw new Problem(401, 'the runtime token is not valid');
    return jobId;
  }

  create(details: NewArtifact): StoredArtifact {
    if (this.existing().some(({ name }) => name === details.name)) {
      throw new Problem(409, 'an artifact with this name already exists on the workflow run');
    }
    const artifact = {
      ...details,
      id: FIRST_ID + this.artifacts.length,
      content: Buffer.alloc(0),
      createdAt: new Date(),
      signature: randomUUID(),
      blocks: new Map<string, Buffer>(),
      finalized: false,
      deleted: false,
    };
    this.artifacts.push(artifact);
    return artifact;
  }

  add(name: string, content: Buffer, archived: boolean): number {
    const isZip = archived || /\.zip$/i.test(name);
    const mimeType = isZip ? 'application/zip' : 'application/octet-stream';
    const artifact = this.create({ name, jobId: randomUUID(), mimeType, archived });
    artifact.content = content;
    artifact.finalized = true;
    return artifact.id;
  }

  /** Those that hold a name, even while their upload is unfinished. */
  existing(): StoredArtifact[] {
    return this.artifacts.filter(({ deleted }) => !deleted);
  }

  available(): StoredArtifact[] {
    return this.existing().filter(({ finalized }) => finalized);
  }

  snapshot(): SandboxArtifact[] {
    return this.artifacts
      .filter(({ finalized }) => finalized)
      .map(({ id, name, content, archived, expiresAt, deleted }) => {
        return { id, name, content, archived, expiresAt, deleted };
      });
  }
}

export function fileNameOf({ name, archived }: StoredArtifact): string {
  return archived ? `${name}.zip` : name;
}
