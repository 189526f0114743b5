import { checkSize, readBody } from '../server/body.js';
import { Problem } from '../server/problem.js';
import { download, type Reply } from '../server/reply.js';
import type { Call, Route } from '../server/listen.js';
import { type ArtifactStore, fileNameOf, type StoredArtifact } from './artifact-store.js';

// On a loopback host, Azure's client wants an account and a container before the blob's name.
const CONTAINER = '/blobs/artifacts';

export function blobUrl({ url }: Call, { id, signature }: StoredArtifact): string {
  return `${url.origin}${CONTAINER}/${id}?sig=${signature}`;
}

/** The part of Azure's block blob protocol that `@actions/artifact` uses. */
export function blobRoutes(store: ArtifactStore): Route[] {
  const find = (candidates: StoredArtifact[], call: Call): StoredArtifact => {
    const artifact = candidates.find(({ id }) => String(id) === call.segment('id'));
    if (!artifact) throw new Problem(404, 'The blob does not exist.');
    if (call.url.searchParams.get('sig') === artifact.signature) return artifact;
    throw new Problem(403, 'The signature in the address is not valid.');
  };

  const put = async (call: Call): Promise<Reply> => {
    const artifact = find(store.existing(), call);
    const body = await readBody(call.message);
    if (artifact.finalized) throw new Problem(409, 'The artifact is finalized.');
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
    const artifact = find(store.available(), call);
    return download(fileNameOf(artifact), artifact.content, artifact.mimeType);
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
      if (!block) throw new Problem(400, 'The block list names a block that was not uploaded.');
      return block;
    }),
  );
}
