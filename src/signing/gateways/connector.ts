import path from 'node:path';
import { log, timed, type Context } from '../../base/context.js';
import { messageOf, SignstepError, throwIfAborted } from '../../base/errors.js';
import { foldName } from '../../base/files/names.js';
import { LIMITS } from '../../base/limits.js';
import { setting } from '../../base/spelling.js';
import { plural } from '../../base/text.js';
import type { ArtifactStore, StoredArtifact } from '../../ci/index.js';
import type { Connector, RunArtifact } from '../../service/index.js';
import type { UnsignedArtifact } from '../artifact.js';
import type { Gateway } from './gateway.js';

/** A workflow artifact that was uploaded for the service to fetch. */
interface Loan {
  artifact: StoredArtifact;
  /** Lets the next file of the same name go. */
  endTurn(): void;
  withdrawal?: Promise<void>;
}

/** Artifacts go by the signing's `context`: one that is on its way when a sibling fails must not be lost. */
export function connectorGateway(
  connector: Connector,
  run: () => Omit<RunArtifact, 'artifactId'>,
  artifacts: () => ArtifactStore,
  context: Context,
): Gateway {
  const takeTurn = turnTaker();
  const loans = new Map<UnsignedArtifact, Loan>();

  async function lend(unsigned: UnsignedArtifact, signal: AbortSignal): Promise<Loan> {
    if (unsigned.kind === 'tree') {
      const artifact = await artifacts().lend({ ...unsigned, prefix: 'unsigned' }, context);
      return { artifact, endTurn: () => undefined };
    }
    if (unsigned.kind !== 'file') {
      throw new SignstepError('internal', `The connector cannot take a ${unsigned.kind}.`);
    }
    // A raw artifact is named after its file, so namesakes from several folders go one by one.
    const endTurn = await takeTurn(foldName(path.basename(unsigned.file.path)));
    try {
      throwIfAborted(signal);
      return {
        artifact: await artifacts().lend({ rawFile: unsigned.file.path }, context),
        endTurn,
      };
    } catch (error) {
      endTurn();
      throw error;
    }
  }

  async function artifactIdOf(unsigned: UnsignedArtifact, signal: AbortSignal): Promise<string> {
    if (unsigned.kind === 'workflow-artifact') return unsigned.id;
    const loan = await timed(context, 'prepare', () => lend(unsigned, signal));
    loans.set(unsigned, loan);
    return loan.artifact.id;
  }

  async function remove(loan: Loan): Promise<void> {
    try {
      await artifacts().delete(loan.artifact, context);
    } catch (error) {
      const problem = `Could not delete the unsigned artifact ${loan.artifact.name}, which expires in a day`;
      // After a stop, the post step tries again.
      if (!context.signal.aborted) log(context, 'warning', `${problem}: ${messageOf(error)}`);
    }
    loan.endTurn();
  }

  return {
    admit(all) {
      // Whether a deleted artifact still counts is not documented. The result needs one more.
      const lent = all.filter(({ kind }) => kind === 'file').length;
      if (lent < LIMITS.workflowArtifacts) return;
      throw new SignstepError(
        'limit',
        `The connector needs a workflow artifact for each of ${plural(lent, 'file')}, and GitHub allows a job ${LIMITS.workflowArtifacts}.`,
        {
          hint: `Set ${setting('archive', 'true')} to send them in one zip, or spread them over several jobs.`,
        },
      );
    },
    async submit(unsigned, submitter) {
      const artifactId = await artifactIdOf(unsigned, submitter.context.signal);
      const submission = await submitter.begin(0);
      submitter.onCreated(
        await connector.submit(
          submission,
          { ...run(), artifactId },
          submitter.creating,
          submitter.lookUp,
        ),
      );
    },
    async withdraw(unsigned) {
      const loan = loans.get(unsigned);
      if (!loan) return;
      loan.withdrawal ??= remove(loan);
      await loan.withdrawal;
    },
    async finish(unsigned) {
      const loan = loans.get(unsigned);
      if (!loan || loan.withdrawal) return loan?.withdrawal;
      log(
        context,
        'info',
        `The unsigned artifact ${loan.artifact.name} is kept, since the service may have yet to fetch it.`,
      );
      loan.endTurn();
    },
    artifacts,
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
    turns.set(
      key,
      new Promise((resolve) => {
        end = resolve;
      }),
    );
    await earlier;
    return end;
  };
}
