import { Document } from 'yaml';
import { SignstepError } from '../../base/errors.js';

/** The action as the docs name it. */
export const ACTION = 'your-org/signstep@v3';

export const TAURI_SECRETS = ['TAURI_SIGNING_PRIVATE_KEY', 'TAURI_SIGNING_PRIVATE_KEY_PASSWORD'];

type StepInputs = Record<string, string | boolean | readonly string[] | undefined>;

export interface WorkflowSettings {
  runner: string;
  /** What the build hands to the signing job. */
  handedOver: readonly string[];
  /** The inputs that the check and the signing step share. */
  selection: StepInputs;
  /** The slugs, which only the signing step has. */
  signing: StepInputs;
  /** Where the product version comes from: the program that has it, or else the tag. */
  version: { program: string | undefined } | undefined;
  needsTauriKey: boolean;
  /** Whether there is an installer whose inside the service cannot sign. */
  hasInstaller: boolean;
}

const TITLE = ` Signs a release for each version tag, and checks on pull requests that the files still fit.
 Signing is a job of its own, so that its re-run has the same files and reuses the request.`;
const INSTALLER_NOTE = `
 SignPath signs an installer program, but not the files inside it. To sign those while the
 packager runs, add a step with "mode: setup" before it. See docs/packagers.md of signstep.`;
const IS_PULL_REQUEST = "github.event_name == 'pull_request'";
const IS_RELEASE = "github.event_name != 'pull_request'";

const toExpression = (text: string): string => `\${{ ${text} }}`;

export function composeWorkflow(settings: WorkflowSettings): string {
  const { selection, version } = settings;
  const buildVersionSource = (source: string): object | undefined =>
    version && { parameters: `version=${toExpression(`${source}.outputs.version`)}` };
  // With the configuration among them, the files keep their paths from the repository's root.
  const artifact = asText({
    name: 'unsigned',
    path: settings.handedOver,
    'include-hidden-files': true,
  });
  const build = {
    'runs-on': settings.runner,
    outputs: version && { version: toExpression('steps.product.outputs.version') },
    steps: [
      { uses: 'actions/checkout@v7', with: { 'persist-credentials': false } },
      { name: 'Build', run: 'echo "Replace this step with the commands that build the files."' },
      ...(version ? [buildVersionStep(version.program)] : []),
      {
        name: 'Check the files against the artifact configuration',
        if: IS_PULL_REQUEST,
        uses: ACTION,
        with: { mode: 'check', ...asText(selection), ...buildVersionSource('steps.product') },
      },
      { if: IS_RELEASE, uses: 'actions/upload-artifact@v7', with: artifact },
    ],
  };
  const [key, password] = TAURI_SECRETS.map((name) => toExpression(`secrets.${name}`));
  const inputs = {
    'api-token': toExpression('secrets.SIGNPATH_API_TOKEN'),
    'organization-id': toExpression('vars.SIGNPATH_ORGANIZATION_ID'),
    ...asText({ ...settings.signing, ...selection }),
    ...buildVersionSource('needs.build'),
    ...(settings.needsTauriKey && {
      'tauri-private-key': key,
      'tauri-private-key-password': password,
    }),
  };
  const sign = {
    if: IS_RELEASE,
    needs: 'build',
    'runs-on': 'ubuntu-latest',
    steps: [
      { uses: 'actions/download-artifact@v8', with: { name: 'unsigned' } },
      { name: 'Sign', uses: ACTION, with: inputs },
    ],
  };
  const document = new Document({
    name: 'Sign',
    on: { push: { tags: ['v*'] }, pull_request: null, workflow_dispatch: null },
    permissions: { actions: 'read', contents: 'read' },
    jobs: { build, sign },
  });
  document.commentBefore = TITLE + (settings.hasInstaller ? INSTALLER_NOTE : '');
  return document.toString({ lineWidth: 0, nullStr: '', singleQuote: true });
}

function buildVersionStep(program: string | undefined): object {
  const step = { name: 'Read the product version', id: 'product' };
  if (program === undefined) {
    const run = 'echo "version=${GITHUB_REF_NAME#v}" >> "$GITHUB_OUTPUT"';
    return { ...step, if: "github.ref_type == 'tag'", shell: 'bash', run };
  }
  const run =
    '"version=$(@(Get-Item $env:PROGRAM)[0].VersionInfo.ProductVersion.Trim())" >> $env:GITHUB_OUTPUT';
  return { ...step, shell: 'pwsh', env: asText({ PROGRAM: program }), run };
}

/** The step reads a line at a time and trims each, and GitHub would evaluate `${{` in a name. */
function asText(inputs: StepInputs): Record<string, string | boolean> {
  const texts: Record<string, string | boolean> = {};
  for (const [name, value = []] of Object.entries(inputs)) {
    const lines = [value].flat().map(String);
    const unfit = lines.find((line) => /[\p{Cc}\u2028\u2029]|^\s|\s$/u.test(line));
    if (unfit !== undefined) {
      const message = `${JSON.stringify(unfit)} cannot stand in a workflow: it has a line end, a control character or a space at an end.`;
      throw new SignstepError('usage', message, {
        hint: 'Rename it, or name its folder or a wildcard.',
      });
    }
    const text = lines.join('\n').replaceAll('${{', () => "${{ '${{' }}");
    if (text !== '') texts[name] = typeof value === 'boolean' ? value : text;
  }
  return texts;
}
