import { mkdirSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { SignstepError } from '../../base/errors.js';
import { safeFileName } from '../../base/files/names.js';
import { displayPath, TEMPORARY_PREFIX } from '../../base/files/paths.js';
import { statIfThere } from '../../base/files/walk.js';
import type { SignPathClient } from '../../service/index.js';
import { describeState } from '../../signing/index.js';
import { addOptionFlags } from '../flags.js';
import { addApiCommand, connect, report, type Invocation } from '../invocation.js';
import { addDecisionCommands } from './decisions.js';
import { addListCommand } from './list.js';

type OnRequest = (
  client: SignPathClient,
  id: string,
  command: Command,
) => Promise<[value: unknown, text: string]>;

export function addRequestCommands(program: Command, invocation: Invocation): void {
  const add = (name: string, description: string, example: string, act: OnRequest): Command => {
    const command = addApiCommand(program, `${name} <id>`, description, [
      `${name} "$id"${example}`,
    ]);
    return command.action(async (typed: string) => {
      const { client, options } = connect(command, invocation, {
        raw: { signingRequestId: typed },
      });
      const [request, ...more] = options.signingRequestId ?? [];
      if (!request || more.length > 0)
        throw new SignstepError('usage', `${name} takes one id or web link.`);
      const [value, text] = await act(client, request.id, command);
      await report(command, invocation, value, () => text);
    });
  };
  add('status', "Print a request's status.", '', async (client, id) => {
    const { status, workflowStatus, isFinalStatus, webLink } = await client.requests.status(id);
    const value = { signingRequestId: id, status, workflowStatus, isFinalStatus, webLink };
    return [value, describeState(value)];
  });
  addListCommand(program, invocation);
  addDecisionCommands(program, invocation);
  addOptionFlags(
    add(
      'download',
      "Fetch a request's unsigned artifact, to look at it before approving.",
      ' --output unsigned.zip',
      download,
    ),
    ['outputArtifactDirectory'],
  ).option(
    '--output <file>',
    'The file to write. By default it has the name that the service gives.',
  );
}

const download: OnRequest = async (client, id, command) => {
  const { output, outputArtifactDirectory = '.' } = command.opts<{
    output?: string;
    outputArtifactDirectory?: string;
  }>();
  const first = path.resolve(outputArtifactDirectory, output ?? `${TEMPORARY_PREFIX}${id}`);
  mkdirSync(path.dirname(first), { recursive: true });
  const { size, fileName } = await client.requests.downloadUnsigned(id, first);
  const target = output
    ? first
    : path.join(path.dirname(first), safeFileName(fileName) ?? `unsigned-${id}`);
  if (target !== first) {
    // The signed file of the same name may well be there, and the service chose this name.
    if (statIfThere(target)) {
      rmSync(first);
      throw new SignstepError('file-system', `${target} exists already.`, {
        hint: 'Name the file to write with --output.',
      });
    }
    renameSync(first, target);
  }
  return [{ path: target, size }, displayPath(process.cwd(), target)];
};
