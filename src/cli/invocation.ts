import { tmpdir } from 'node:os';
import type { Command } from 'commander';
import type { SignPathClient } from '../api/client.js';
import type { Context } from '../core/context.js';
import { describeRun, readWorkflowRun } from '../github/workflow-run.js';
import { readAccess, requireInputs, type Setting } from '../options/access.js';
import { Inputs, type InputValues, type RawInputs } from '../options/inputs.js';
import type { InputName } from '../options/table.js';
import { addInputFlags, rawInputsOf } from './flags.js';
import type { Terminal } from './terminal.js';

/** What every command has at hand. */
export interface Invocation {
  terminal: Terminal;
  context: Context;
}

export const SERVICE_FLAGS: InputName[] = [
  'organization-id',
  'api-url',
  'service-unavailable-timeout-in-seconds',
];

export function settingOf(): Setting {
  const run = readWorkflowRun(process.env);
  return {
    front: 'cli',
    cwd: process.cwd(),
    tempFolder: tmpdir(),
    description: run && describeRun(run),
  };
}

export function addCommand(
  program: Command,
  usage: string,
  description: string,
  examples: readonly string[],
): Command {
  const lines = examples.map((example) => `\n  signstep ${example}`).join('');
  return program
    .command(usage)
    .description(description)
    .option('--json', 'Print the result as JSON.')
    .addHelpText('after', `\nExamples:${lines}`);
}

/** A command that makes plain calls to the REST API. */
export function addApiCommand(...args: Parameters<typeof addCommand>): Command {
  return addInputFlags(addCommand(...args), SERVICE_FLAGS);
}

export async function connect(
  command: Command,
  { context }: Invocation,
  more: { raw?: RawInputs; required?: InputName[] } = {},
): Promise<{ client: SignPathClient; values: InputValues }> {
  const raw = { ...rawInputsOf(command), ...more.raw };
  const [inputs, setting] = [new Inputs(raw), settingOf()];
  const access = readAccess(inputs, raw, setting);
  requireInputs(inputs, more.required ?? [], setting);
  inputs.confirm();
  const { apiOf, requireApi } = await import('../execute/connect.js');
  const { clientFor } = await import('../api/client.js');
  return { client: clientFor(requireApi(apiOf(access, context))), values: inputs.values };
}

export async function report(
  command: Command,
  { terminal }: Invocation,
  value: unknown,
  text: () => string,
): Promise<void> {
  if (command.getOptionValue('json')) await terminal.printJson(value);
  else terminal.print(text());
}
