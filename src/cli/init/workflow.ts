/** The action as the docs name it. */
export const ACTION = 'your-org/signstep@v1';

export const TAURI_SECRETS = ['TAURI_SIGNING_PRIVATE_KEY', 'TAURI_SIGNING_PRIVATE_KEY_PASSWORD'];

type Inputs = Record<string, string | boolean | readonly string[] | undefined>;

export interface WorkflowSettings {
  runner: string;
  /** The inputs that select and pack the files, and name their configuration file. */
  selection: Inputs;
  /** The slugs, which only the signing step has. */
  signing: Inputs;
  refresh: readonly string[];
  needsTauriKey: boolean;
  /** Whether there is an installer whose inside the service cannot sign. */
  hasInstaller: boolean;
}

const INSTALLER_NOTE = `      # SignPath signs an installer program, but not the files inside it. To sign those while the
      # packager runs, add a step with "mode: setup" here. See docs/packagers.md of signstep.
`;

const TAURI_INPUTS = `
          tauri-private-key: \${{ secrets.TAURI_SIGNING_PRIVATE_KEY }}
          tauri-private-key-password: \${{ secrets.TAURI_SIGNING_PRIVATE_KEY_PASSWORD }}`;

export function composeWorkflow({
  runner,
  selection,
  signing,
  refresh,
  needsTauriKey,
  hasInstaller,
}: WorkflowSettings): string {
  return `# Signs a release for each version tag, and checks on pull requests that the files still fit.
name: Sign

on:
  push:
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  actions: read
  contents: read

jobs:
  sign:
    runs-on: ${runner}
    steps:
      - uses: actions/checkout@v5

${hasInstaller ? INSTALLER_NOTE : ''}      - name: Build
        run: echo "Replace this step with the commands that build the files."

      - name: Sign
        if: github.event_name != 'pull_request'
        uses: ${ACTION}
        with:
          api-token: \${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: \${{ vars.SIGNPATH_ORGANIZATION_ID }}
${inputLines({ ...signing, ...selection, refresh })}${needsTauriKey ? TAURI_INPUTS : ''}

      - name: Check the files against the artifact configuration
        if: github.event_name == 'pull_request'
        uses: ${ACTION}
        with:
          mode: check
${inputLines(selection)}
`;
}

function inputLines(inputs: Inputs): string {
  return Object.entries(inputs)
    .flatMap(([name, value = []]) => {
      if (typeof value === 'boolean') return `${name}: ${String(value)}`;
      const [first, ...more] = [value].flat().map(withoutExpressions);
      if (first === undefined) return [];
      if (more.length === 0) return `${name}: ${scalar(first)}`;
      return [`${name}: |`, ...[first, ...more].map((line) => `  ${line}`)];
    })
    .map((line) => `          ${line}`)
    .join('\n');
}

/** GitHub would evaluate `${{` in a file's name. */
function withoutExpressions(text: string): string {
  return text.replaceAll('${{', () => "${{ '${{' }}");
}

/** Quotes what YAML could read as anything but this text. */
function scalar(text: string): string {
  const isPlain =
    /^(?:[a-z]|\.[a-z]+\/)[\w./*-]*$/i.test(text) && !/^(null|true|false)$/i.test(text);
  return isPlain ? text : `'${text.replaceAll("'", "''")}'`;
}
