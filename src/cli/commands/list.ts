import type { Command } from 'commander';
import type { RequestFilter, SigningRequestSummary } from '../../api/resources/request-shapes.js';
import * as values from '../../options/values.js';
import { addOptionFlags, parsedBy, repeated } from '../flags.js';
import { addApiCommand, connect, report, type Invocation } from '../invocation.js';
import { columns } from '../terminal.js';

interface ListFlags extends Pick<RequestFilter, 'submittedAfter' | 'submittedBefore'> {
  status?: string[];
  limit?: number;
}

export function addListCommand(program: Command, invocation: Invocation): void {
  const command = addApiCommand(program, 'list', 'List signing requests.', [
    'list --status WaitingForApproval',
    'list --submitted-after 2026-01-01 --json',
  ]);
  addOptionFlags(command, ['projectSlug', 'signingPolicySlug'])
    .option('--status <status>', 'Only those in this status. Can be repeated.', repeated)
    .option(
      '--submitted-after <time>',
      'Only those submitted after a time in ISO 8601.',
      parsedBy(values.time),
    )
    .option('--submitted-before <time>', 'Only those submitted before it.', parsedBy(values.time))
    .option('--limit <count>', 'Stop after this many.', parsedBy(values.count))
    .action(async ({ status, submittedAfter, submittedBefore, limit = Infinity }: ListFlags) => {
      const { client, options } = connect(command, invocation);
      const slugs = {
        projectSlug: options.projectSlug,
        signingPolicySlug: options.signingPolicySlug,
      };
      const found: SigningRequestSummary[] = [];
      for await (const request of client.requests.list({
        ...slugs,
        signingRequestStatus: status,
        submittedAfter,
        submittedBefore,
      })) {
        if (found.length < limit) found.push(request);
        if (found.length >= limit) break;
      }
      const rows = found.map((each: Partial<SigningRequestSummary>) =>
        [
          each.signingRequestId,
          each.status,
          each.projectSlug,
          each.signingPolicySlug,
          each.submittedAt,
        ].map((cell) => cell ?? ''),
      );
      await report(command, invocation, found, () =>
        columns([['ID', 'STATUS', 'PROJECT', 'POLICY', 'SUBMITTED'], ...rows]),
      );
    });
}
