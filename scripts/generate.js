// The files that are written from the option table, the limits and the command line's declarations.
import { format, resolveConfig } from 'prettier';
import { stringify } from 'yaml';
import { limitsPage } from './limits-page.js';

const NOTICE = 'Written by `npm run bundle` from src/signing/options/table.ts.';

function table(headings, rows) {
  const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '-'), ...rows].map(row).join('\n');
}

const helpOf = (spec) => spec.description + (spec.default ? ` Default: ${spec.default}.` : '');

function actionYml({ INPUTS, OUTPUTS }) {
  const inputs = Object.entries(INPUTS).map(([name, spec]) => [
    name,
    {
      description: helpOf(spec),
      // Any other default here could not be told from the user's own choice.
      ...(name === 'github-token' && { default: '${{ github.token }}' }),
    },
  ]);
  const action = {
    name: 'signstep',
    description: 'Sign files with SignPath in one step: submit, wait, verify, place and upload.',
    branding: { icon: 'edit-3', color: 'blue' },
    inputs: Object.fromEntries(inputs),
    outputs: Object.fromEntries(
      Object.entries(OUTPUTS).map(([name, description]) => [name, { description }]),
    ),
    runs: { using: 'node24', main: 'dist/action/main.js', post: 'dist/action/post.js' },
  };
  return `# ${NOTICE}\n${stringify(action, { lineWidth: 0 })}`;
}

function referencePage({ INPUTS, OUTPUTS }) {
  return [
    `<!-- ${NOTICE} -->`,
    '# Inputs and outputs',
    '[Signing](signing.md) explains how these inputs work together.',
    '## Inputs',
    'An empty input counts as not set. Booleans take true/false, yes/no, on/off and 1/0, in any case. Times take seconds, or `90s`, `10m`, `2h`. signstep reports all invalid inputs at once, before the first request.',
    table(
      ['Input', 'Meaning'],
      Object.entries(INPUTS).map(([name, spec]) => [`\`${name}\``, helpOf(spec)]),
    ),
    '## Outputs',
    'If a step makes several requests, the outputs for ids and addresses have one line for each request.',
    table(
      ['Output', 'Meaning'],
      Object.entries(OUTPUTS).map(([name, text]) => [`\`${name}\``, text]),
    ),
  ].join('\n\n');
}

/** Each flag stands once, under the commands that take it. The other page explains the inputs. */
async function cliPage({ INPUTS }) {
  const { loadCli } = await import('../dist/bundle/index.js');
  const { commands } = (await loadCli()).createProgram({});
  const takers = new Map();
  for (const command of commands) {
    for (const option of command.options.filter(({ long }) => long !== '--json')) {
      const isInput = option.name() in INPUTS && command.name() !== 'sandbox';
      const choices = option.argChoices ? ` One of ${option.argChoices.join(', ')}.` : '';
      const text = isInput
        ? `\`${option.long}\``
        : `\`${option.flags}\`: ${option.description}${choices}`;
      takers.set(text, [...(takers.get(text) ?? []), command.name()]);
    }
  }
  const groups = new Map();
  for (const [text, names] of takers) {
    const key = names.length > commands.length / 2 ? 'All that call the service' : names.join(', ');
    groups.set(key, [...(groups.get(key) ?? []), text]);
  }
  const isInput = (text) => text.endsWith('`');
  const usageOf = (command) => `${command.name()} ${command.usage()}`.replace(' [options]', '');
  return [
    `<!-- ${NOTICE} -->`,
    '# Command reference',
    'Every command takes `--json`, and prints examples with `--help`. [The command line](cli.md) explains the conventions.',
    table(
      ['Command', 'Meaning'],
      commands.map((command) => [
        `\`${usageOf(command)}\``,
        command.description().replace(/<\w+>\.\w+/, '`$&`'),
      ]),
    ),
    '## Flags that are inputs',
    'These flags have the names of inputs of the action, which [Inputs and outputs](reference.md) explains.',
    table(
      ['Commands', 'Flags'],
      [...groups]
        .map(([names, flags]) => [names, flags.filter(isInput).join(', ')])
        .filter(([, flags]) => flags),
    ),
    '## Other flags',
    ...[...groups].flatMap(([names, flags]) => {
      const own = flags.filter((text) => !isInput(text)).map((text) => `- ${text}`);
      return own.length > 0 ? [`### ${names}`, own.join('\n')] : [];
    }),
  ].join('\n\n');
}

/** A map from each file's path to its content. */
export async function generatedFiles({ OPTIONS, OUTPUTS, dashed }, limits) {
  const inputs = Object.entries(OPTIONS).map(([name, spec]) => [
    dashed(name),
    {
      ...spec,
      description: [spec.description, spec.take && 'Give one on each line.', spec.inAction]
        .filter(Boolean)
        .join(' '),
    },
  ]);
  const specs = { INPUTS: Object.fromEntries(inputs), OUTPUTS };
  const files = {
    'action.yml': actionYml(specs),
    'docs/reference.md': referencePage(specs),
    'docs/cli-reference.md': await cliPage(specs),
    'docs/limits.md': limitsPage(limits),
  };
  const formatted = Object.entries(files).map(async ([filepath, text]) => [
    filepath,
    await format(text, { ...(await resolveConfig(filepath)), filepath }),
  ]);
  return Object.fromEntries(await Promise.all(formatted));
}
