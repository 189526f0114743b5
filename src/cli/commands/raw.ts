import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { addAbortSignal } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import { messageOf, SignstepError, throwIfAborted } from '../../base/errors.js';
import { decodeText } from '../../base/text-file.js';
import { values } from '../../signing/index.js';
import { parsedBy } from '../flags.js';
import { addApiCommand, connect, type Invocation } from '../invocation.js';

/** Commands that pass on the service's own JSON. */
export function addRawCommands(program: Command, invocation: Invocation): void {
  const { terminal } = invocation;
  const audit = addApiCommand(program, 'audit', 'Print the audit log as JSON Lines.', [
    'audit --start-time 2026-01-01 > audit.jsonl',
  ])
    .option(
      '--signing-requests',
      'The events of signing requests, in place of the administrative ones.',
    )
    .option('--start-time <time>', 'Start at a time in ISO 8601.', parsedBy(values.time))
    .option('--cursor <cursor>', 'Start at a cursor that the service gave.')
    .action(async (flags: { signingRequests?: true; startTime?: Date; cursor?: string }) => {
      const { auditLog } = connect(audit, invocation).client;
      const events = flags.signingRequests
        ? auditLog.signingRequestEvents(flags)
        : auditLog.events(flags);
      for await (const event of events) await terminal.printJson(event, 0);
    });

  const api = addApiCommand(
    program,
    'api <method> <path>',
    'Call any route. The path starts below the organization, or at v1/ or v1-pre/.',
    [
      'api GET Projects',
      'api GET v1/Meta/SystemInfo',
      'api POST Projects/widget/Edit --data @project.json',
    ],
  )
    .option('--data <json>', 'The JSON body, or @file, or @- for standard input.')
    .action(async (method: string, path: string, { data }: { data?: string }) => {
      const json = data === undefined ? undefined : await readData(data, invocation.context.signal);
      const response = await connect(api, invocation).client.request(method, path, { json });
      if (response.location) terminal.say('info', `Location: ${response.location}`);
      if (response.json !== undefined) await terminal.printJson(response.json);
      else if (process.stdout.isTTY && isUtf8(response.body))
        terminal.print(Buffer.from(response.body).toString());
      else await terminal.printBytes(response.body);
    });
}

async function readData(data: string, signal: AbortSignal): Promise<unknown> {
  try {
    if (!data.startsWith('@')) return JSON.parse(data);
    const bytes =
      data === '@-'
        ? await buffer(addAbortSignal(signal, process.stdin))
        : readFileSync(data.slice(1));
    return JSON.parse(decodeText(bytes).text);
  } catch (error) {
    throwIfAborted(signal);
    throw new SignstepError('usage', `--data is not JSON that can be read: ${messageOf(error)}`);
  }
}
