// The files that are written from the option table and the CLI's own help.
import { execFileSync } from 'node:child_process';
import { format, resolveConfig } from 'prettier';
import { stringify } from 'yaml';

const NOTICE = 'Written by `npm run bundle` from src/signing/options/table.ts.';

function actionYml({ INPUTS, OUTPUTS }) {
  const inputs = Object.entries(INPUTS).map(([name, spec]) => [
    name,
    {
      description: spec.description + (spec.default ? ` Default: ${spec.default}.` : ''),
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
  const row = (...cells) => `| ${cells.join(' | ')} |`;
  return [
    `<!-- ${NOTICE} -->`,
    '# Inputs and outputs',
    '[Signing](signing.md) has the rules behind these.',
    '## Inputs',
    'An empty input is one that is not set. Booleans take true/false, yes/no, on/off and 1/0, in any case. Times take seconds, or `90s`, `10m`, `2h`. All mistakes are refused together, before the first request. A step takes one source. A drop-in step is one that sends `github-artifact-id` through the connector.',
    [
      row('Input', 'Default', 'Meaning'),
      row('-', '-', '-'),
      ...Object.entries(INPUTS).map(([name, spec]) =>
        row(`\`${name}\``, spec.default ?? '', spec.description),
      ),
    ].join('\n'),
    '## Outputs',
    [
      row('Output', 'Meaning'),
      row('-', '-'),
      ...Object.entries(OUTPUTS).map(([name, text]) => row(`\`${name}\``, text)),
    ].join('\n'),
  ].join('\n\n');
}

function cliPage() {
  const help = (...command) =>
    execFileSync(process.execPath, ['dist/cli/index.js', ...command, '--help'], {
      encoding: 'utf8',
    }).trim();
  const block = (text) => `\`\`\`text\n${text}\n\`\`\``;
  const overview = help();
  const commands = [...overview.matchAll(/^ {2}([a-z]+) \[options\]/gm)].map(([, name]) => name);
  return [
    `<!-- ${NOTICE} -->`,
    '# Command reference',
    'This is what `--help` prints. [The command line](cli.md) has the conventions.',
    block(overview),
    ...commands.flatMap((name) => [`## ${name}`, block(help(name))]),
  ].join('\n\n');
}

/** A map from each file's path to its content. */
export async function generatedFiles({ OPTIONS, OUTPUTS, dashed }) {
  const inputs = Object.entries(OPTIONS).map(([name, spec]) => [
    dashed(name),
    { ...spec, description: [spec.description, spec.inAction].filter(Boolean).join(' ') },
  ]);
  const table = { INPUTS: Object.fromEntries(inputs), OUTPUTS };
  const files = {
    'action.yml': actionYml(table),
    'docs/reference.md': referencePage(table),
    'docs/cli-reference.md': cliPage(),
  };
  const formatted = Object.entries(files).map(async ([filepath, text]) => [
    filepath,
    await format(text, { ...(await resolveConfig(filepath)), filepath }),
  ]);
  return Object.fromEntries(await Promise.all(formatted));
}
