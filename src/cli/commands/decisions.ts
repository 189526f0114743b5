import type { Command } from 'commander';
import { describeError, SignstepError, toSignstepError } from '../../base/errors.js';
import type { Requests } from '../../service/index.js';
import { addApiCommand, connect, report, type Invocation } from '../invocation.js';

type Decide = (requests: Requests, id: string, flags: { reason?: string }) => Promise<void>;

export function addDecisionCommands(program: Command, invocation: Invocation): void {
  const add = (
    name: string,
    done: string,
    description: string,
    example: string,
    decide: Decide,
  ): Command => {
    const command = addApiCommand(program, `${name} <ids...>`, description, [`${name} ${example}`]);
    return command.action(() => decideEach(command, invocation, done, decide));
  };
  add(
    'approve',
    'approved',
    'Approve requests that are waiting.',
    '"$id" "$other_id"',
    (requests, id) => requests.approve(id),
  );
  add(
    'deny',
    'denied',
    'Deny requests that are waiting.',
    '"$id" --reason "Not a release build"',
    (requests, id, { reason }) => requests.deny(id, reason),
  ).option('--reason <text>', 'Why they are denied.');
  add('cancel', 'cancelled', 'Cancel requests.', '"$id"', (requests, id) => requests.cancel(id));
}

/** A request that cannot be decided does not hold up the others. */
async function decideEach(
  command: Command,
  invocation: Invocation,
  done: string,
  decide: Decide,
): Promise<void> {
  const { client, options } = connect(command, invocation, {
    raw: { signingRequestId: command.args },
  });
  const ids = [...new Set(options.signingRequestId?.map(({ id }) => id))];
  if (ids.length === 0)
    throw new SignstepError('usage', `${command.name()} takes ids or web links.`);
  const results: { signingRequestId: string; error?: string }[] = [];
  const failures: SignstepError[] = [];
  for (const id of ids) {
    try {
      await decide(client.requests, id, command.opts());
      results.push({ signingRequestId: id, [done]: true });
    } catch (error) {
      if (ids.length === 1) throw error;
      failures.push(toSignstepError(error));
      results.push({ signingRequestId: id, [done]: false, error: describeError(error) });
      if (invocation.context.signal.aborted) break;
    }
  }
  const lines = (failed: boolean): string =>
    results
      .filter(({ error }) => (error !== undefined) === failed)
      .map(
        ({ signingRequestId: id, error }) =>
          `Request ${id} ${error ? `was not ${done}. ${error}` : `was ${done}.`}`,
      )
      .join('\n');
  await report(command, invocation, ids.length === 1 ? results[0] : results, () => lines(false));
  if (failures[0]) throw new SignstepError(failures[0].code, lines(true));
}
