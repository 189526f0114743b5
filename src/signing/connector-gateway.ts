import path from 'node:path';
import type { Connector, RunArtifact } from '../api/connector.js';
import { log, type Context } from '../core/context.js';
import { messageOf, SignstepError, throwIfAborted } from '../core/errors.js';
import { foldName } from '../files/names.js';
import type { ArtifactContent, ArtifactStore } from './artifact-store.js';
import type { Dispatch, Gateway, Payload } from './gateway.js';

/** Artifacts go by the job's `context`: one that is on its way when a sibling fails must not be lost. */
export function connectorGateway(
  connector: Connector,
  run: () => Omit<RunArtifact, 'artifactId'>,
  artifacts: () => ArtifactStore,
  context: Context,
): Gateway {
  const takeTurn = turnTaker();

  function submitting(artifactId: string): Dispatch {
    return {
      bytes: 0,
      async submit(submission, { creating }, onCreated) {
        onCreated(await connector.submit(submission, { ...run(), artifactId }, creating));
      },
    };
  }

  async function lending(content: ArtifactContent): Promise<Dispatch> {
    const artifact = await artifacts().lend(content, context);
    let withdrawal: Promise<void> | undefined;
    const remove = (): Promise<void> =>
      artifacts()
        .delete(artifact, context)
        .catch((error: unknown) => {
          // The post step tries again.
          if (context.signal.aborted) return;
          const problem = `Could not delete the unsigned artifact ${artifact.name}`;
          log(context, 'warning', `${problem}, which expires in a day: ${messageOf(error)}`);
        });
    const end = (): void => {
      if (withdrawal) return;
      log(
        context,
        'info',
        `The unsigned artifact ${artifact.name} is kept, since the service may have yet to fetch it.`,
      );
    };
    return { ...submitting(artifact.id), withdraw: () => (withdrawal ??= remove()), end };
  }

  async function prepare(payload: Payload, _: unknown, { signal }: Context): Promise<Dispatch> {
    if (payload.kind === 'workflow-artifact') return submitting(payload.id);
    if (payload.kind === 'tree') return lending({ ...payload, prefix: 'unsigned' });
    if (payload.kind !== 'file') {
      throw new SignstepError('internal', `The connector cannot take a ${payload.kind}.`);
    }
    // A raw artifact is named after its file, so namesakes from several folders go one by one.
    const passOn = await takeTurn(foldName(path.basename(payload.file.path)));
    try {
      throwIfAborted(signal);
      const dispatch = await lending({ rawFile: payload.file.path });
      const end = (): void => {
        dispatch.end?.();
        passOn();
      };
      return { ...dispatch, end, withdraw: async () => dispatch.withdraw?.().then(passOn) };
    } catch (error) {
      passOn();
      throw error;
    }
  }

  return {
    prepare,
    status: (...args) => connector.status(...args),
    download: (...args) => connector.download(...args),
    downloadUrl: (id) => connector.downloadUrl(id).href,
    fetchesFromRun: true,
  };
}

/** Makes a function that waits until a key is free, and gives the means to free it again. */
function turnTaker(): (key: string) => Promise<() => void> {
  const turns = new Map<string, Promise<void>>();
  return async (key) => {
    const earlier = turns.get(key);
    let end = (): void => undefined;
    turns.set(key, new Promise((resolve) => (end = resolve)));
    await earlier;
    return end;
  };
}
