import { createHash, randomUUID } from 'node:crypto';
import * as v from 'valibot';
import {
  checkSize,
  download,
  replyWithJson,
  HttpProblem,
  readBody,
  readJson,
  validate,
  type Call,
  type Reply,
  type Route,
} from '../server.js';
import type { SandboxArtifact } from '../types.js';
import { readBearerToken } from './route.js';

const FIRST_ID = 1001;

interface StoredArtifact extends SandboxArtifact {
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

  readJobId(token: string): string {
    const jobId = this.jobsByToken.get(token);
    if (jobId === undefined) throw new HttpProblem(401, 'the runtime token is not valid');
    return jobId;
  }

  create(details: NewArtifact): StoredArtifact {
    if (this.listExisting().some(({ name }) => name === details.name)) {
      throw new HttpProblem(409, 'an artifact with this name already exists on the workflow run');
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
  listExisting(): StoredArtifact[] {
    return this.artifacts.filter(({ deleted }) => !deleted);
  }

  listAvailable(): StoredArtifact[] {
    return this.listExisting().filter(({ finalized }) => finalized);
  }

  takeSnapshot(): SandboxArtifact[] {
    return this.artifacts
      .filter(({ finalized }) => finalized)
      .map(({ id, name, content, archived, expiresAt, deleted }) => {
        return { id, name, content, archived, expiresAt, deleted };
      });
  }
}

export function getFileName({ name, archived }: StoredArtifact): string {
  return archived ? `${name}.zip` : name;
}

const ERROR_CODES: Partial<Record<number, string>> = {
  401: 'unauthenticated',
  403: 'permission_denied',
  404: 'not_found',
  409: 'already_exists',
};

const optionalText = v.optional(v.string());
const IN_RUN = { workflow_run_backend_id: v.string(), workflow_job_run_backend_id: v.string() };
const BY_NAME = { ...IN_RUN, name: v.pipe(v.string(), v.nonEmpty()) };
const CREATE = v.object({
  ...BY_NAME,
  mime_type: v.optional(v.string(), 'application/zip'),
  expires_at: v.optional(v.pipe(v.string(), v.isoTimestamp())),
});
const FINALIZE = v.object({ ...BY_NAME, size: v.optional(v.string(), '0'), hash: optionalText });
const LIST = v.object({ ...IN_RUN, name_filter: optionalText, id_filter: optionalText });

/** GitHub's results service, as `@actions/artifact` calls it. */
export function createTwirpRoutes(store: ArtifactStore): Route[] {
  const createRpcRoute = <Body extends { workflow_run_backend_id: string }>(
    name: string,
    schema: v.GenericSchema<unknown, Body>,
    answer: (body: Body, call: Call, jobId: string) => object,
  ): Route => ({
    method: 'POST',
    path: `/twirp/github.actions.results.api.v1.ArtifactService/${name}`,
    handle: async (call) => {
      const jobId = store.readJobId(readBearerToken(call));
      const body = validate(schema, await readJson(call.message));
      if (body.workflow_run_backend_id !== store.runId) throw new HttpProblem(403, 'another run');
      return replyWithJson(answer(body, call, jobId));
    },
    refuse: ({ status, message: msg }) =>
      replyWithJson({ code: ERROR_CODES[status] ?? 'invalid_argument', msg }, status),
  });

  return [
    createRpcRoute(
      'CreateArtifact',
      CREATE,
      ({ name, mime_type: mimeType, expires_at }, call, jobId) => {
        // Nothing else on the wire tells a raw zip from an archive that the toolkit made.
        const archived = mimeType === 'application/zip' && !/\.zip$/i.test(name);
        const expiresAt = expires_at === undefined ? undefined : new Date(expires_at);
        const artifact = store.create({ name, jobId, mimeType, archived, expiresAt });
        return { ok: true, signed_upload_url: buildBlobUrl(call, artifact) };
      },
    ),
    createRpcRoute('FinalizeArtifact', FINALIZE, (body) => {
      const artifact = findNamed(store.listExisting(), body);
      const hashFits = body.hash === undefined || body.hash === digestOf(artifact);
      if (Number(body.size) !== artifact.content.length || !hashFits) {
        throw new HttpProblem(400, 'the size or the hash is not that of the upload');
      }
      artifact.finalized = true;
      return { ok: true, artifact_id: String(artifact.id) };
    }),
    createRpcRoute('ListArtifacts', LIST, ({ name_filter, id_filter }) => ({
      artifacts: store
        .listAvailable()
        .filter(({ name }) => name_filter === undefined || name === name_filter)
        .filter(({ id }) => id_filter === undefined || String(id) === id_filter)
        .map((artifact) => ({
          workflow_run_backend_id: store.runId,
          workflow_job_run_backend_id: artifact.jobId,
          database_id: String(artifact.id),
          name: artifact.name,
          size: String(artifact.content.length),
          created_at: artifact.createdAt,
          digest: digestOf(artifact),
        })),
    })),
    createRpcRoute('GetSignedArtifactURL', v.object(BY_NAME), (body, call) => ({
      signed_url: buildBlobUrl(call, findNamed(store.listAvailable(), body)),
    })),
    createRpcRoute('DeleteArtifact', v.object(BY_NAME), (body) => {
      const artifact = findNamed(store.listExisting(), body);
      artifact.deleted = true;
      return { ok: true, artifact_id: String(artifact.id) };
    }),
  ];
}

function findNamed(
  candidates: StoredArtifact[],
  wanted: { name: string; workflow_job_run_backend_id: string },
): StoredArtifact {
  const artifact = candidates.find(
    ({ name, jobId }) => name === wanted.name && jobId === wanted.workflow_job_run_backend_id,
  );
  if (!artifact) throw new HttpProblem(404, 'artifact not found');
  return artifact;
}

function digestOf({ content }: StoredArtifact): string {
  return `sha256:${createHash('sha256').update(content).digest('hex')}`;
}

// On a loopback host, Azure's client wants an account and a container before the blob's name.
const CONTAINER = '/blobs/artifacts';

function buildBlobUrl({ url }: Call, { id, signature }: StoredArtifact): string {
  return `${url.origin}${CONTAINER}/${id}?sig=${signature}`;
}

/** Returns the part of Azure's block blob protocol that `@actions/artifact` uses. */
export function createBlobRoutes(store: ArtifactStore): Route[] {
  const find = (candidates: StoredArtifact[], call: Call): StoredArtifact => {
    const artifact = candidates.find(({ id }) => String(id) === call.segment('id'));
    if (!artifact) throw new HttpProblem(404, 'The blob does not exist.');
    if (call.url.searchParams.get('sig') === artifact.signature) return artifact;
    throw new HttpProblem(403, 'The signature in the address is not valid.');
  };

  const put = async (call: Call): Promise<Reply> => {
    const artifact = find(store.listExisting(), call);
    const body = await readBody(call.message);
    if (artifact.finalized) throw new HttpProblem(409, 'The artifact is finalized.');
    const query = call.url.searchParams;
    if (query.get('comp') === 'block') {
      checkSize([...artifact.blocks.values(), body].reduce((sum, { length }) => sum + length, 0));
      artifact.blocks.set(query.get('blockid') ?? '', body);
    } else {
      artifact.content = query.get('comp') === 'blocklist' ? join(artifact.blocks, body) : body;
      artifact.blocks.clear();
    }
    return { status: 201 };
  };

  const get = (call: Call): Reply => {
    const artifact = find(store.listAvailable(), call);
    return download(getFileName(artifact), artifact.content, artifact.mimeType);
  };

  return [
    { method: 'PUT', path: `${CONTAINER}/:id`, handle: put },
    { method: 'GET', path: `${CONTAINER}/:id`, handle: get },
  ];
}

function join(blocks: Map<string, Buffer>, blockList: Buffer): Buffer {
  const named = blockList.toString().matchAll(/<(?:Latest|Uncommitted)>([^<]*)</g);
  return Buffer.concat(
    Array.from(named, ([, id = '']) => {
      const block = blocks.get(id);
      if (!block) throw new HttpProblem(400, 'The block list names a block that was not uploaded.');
      return block;
    }),
  );
}
