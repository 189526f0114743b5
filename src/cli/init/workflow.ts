// The workflow from a tag to a published release.
import { posix } from 'node:path';
import { Document, isMap, isScalar } from 'yaml';
import { SignstepError } from '../../base/errors.js';
import { quoteForShell } from '../../base/spelling.js';
import type { SignPlan } from '../../signing/index.js';
import { ASSET_CHARACTERS } from './assets.js';
import type { Examination } from './examine.js';
import { quotePath, type Packager } from './packagers.js';

/** The action as the docs name it. */
export const ACTION = 'your-org/signstep@v3';

export const TAURI_SECRETS = ['TAURI_SIGNING_PRIVATE_KEY', 'TAURI_SIGNING_PRIVATE_KEY_PASSWORD'];

export interface WrittenFiles {
  configurationFile: string;
  workflowFile: string;
  packFile: string | undefined;
}

/** Paths and globs, from the repository's root. */
export interface Layout {
  /** The whole release, before signing. */
  built: string[];
  /** The part of it that is sent. */
  files: string[];
  root: string;
  archive: boolean;
  refreshed: string[];
  refreshedWithKey: string[];
  /** Where the names in the signed workflow artifact start. */
  signedFolder: string;
}

interface Settings extends Examination, WrittenFiles {
  runner: string;
  layout: Layout;
  submission: SignPlan['submission'];
  expectedSigners: readonly string[];
}

const TITLE = ` A version tag is built, signed and published. Any other run rehearses that in signstep's sandbox,
 needs no account, and publishes nothing. Only the Build step is yours to fill in.`;
const COMMENTS: Record<string, string> = {
  jobs: 'Each job has only the rights that it needs.',
  env: "Other projects' files, which you ship as they are. Never name a program of your own here.",
  build: 'It has no secret.',
  record: 'It has no secret. The packager runs once, and the files that it packs are gathered.',
  'sign-programs': 'The first approval: the files inside the installers. It runs no build code.',
  replay: 'The packager runs again, and packs the signed copies.',
  sign: 'It runs no build code. Its re-run has the same files, and so reuses the request.',
  verify: 'It lays the signed files over the build, and checks what will be published.',
  publish: 'It cannot sign. Its re-run changes nothing that is published already.',
};

const IS_RELEASE = "github.ref_type == 'tag'";
const IS_REHEARSAL = "github.ref_type != 'tag'";
const LINUX = 'ubuntu-latest';
const STORE = 'signstep-store';
const CHECKOUT = { uses: 'actions/checkout@v7', with: { 'persist-credentials': false } };
const INSTALL_SIGNSTEP = { uses: ACTION, with: { mode: 'install' } };
const BUILD = { name: 'Build', run: 'echo "Replace this with the commands that build the files."' };

export function composeWorkflow(settings: Settings): string {
  const { packager, allow, runner } = settings;
  const build = {
    'runs-on': runner,
    permissions: { contents: 'read' },
    steps: [CHECKOUT, BUILD, uploadBuild(settings)],
  };
  const jobs = {
    ...(packager ? composePackagerJobs(packager, settings) : { build }),
    sign: composeReleaseSigningJob(settings),
    verify: composeVerifyJob(settings),
    publish: PUBLISH_JOB,
  };
  const workflow = {
    name: 'Release',
    on: { push: { tags: ['v*'] }, pull_request: null, workflow_dispatch: null },
    permissions: {},
    env: allow.length > 0 ? { OTHERS_FILES: allow.map(toText).join('\n') } : undefined,
    jobs,
  };
  const document = new Document(workflow, { aliasDuplicateObjects: false });
  document.commentBefore = TITLE;
  for (const map of [document.contents, document.get('jobs')].filter(isMap)) {
    const keys = map.items.map((item) => item.key).filter(isScalar);
    for (const key of keys) {
      const comment = COMMENTS[String(key.value)];
      if (comment)
        Object.assign(key, { commentBefore: ` ${comment}`, spaceBefore: key !== keys[0] });
    }
  }
  return document.toString({ lineWidth: 0, nullStr: '', singleQuote: true });
}

/** With the workflow among them, the files keep their paths from the repository's root. */
function uploadBuild({ layout, configurationFile, workflowFile }: Settings): object {
  return upload('build', [...layout.built, configurationFile, workflowFile].map(toText));
}

function composePackagerJobs(packager: Packager, settings: Settings): object {
  const { layout, runner, packFile = '', configurationFile, workflowFile } = settings;
  const flags = layout.files.map((line) => `--outputs ${toWord(line)}`);
  if (settings.allow.length > 0) flags.push('--allow "$OTHERS_FILES"');
  const pass = (command: string): string =>
    `signstep ${command} ${flags.join(' ')} --already-signed skip -- bash ${toWord(packFile)}`;
  const install = packager.install ? [run('Install the packager', packager.install)] : [];
  const record = {
    'runs-on': runner,
    permissions: { contents: 'read' },
    steps: [
      CHECKOUT,
      {
        name: 'Build',
        run: 'echo "Replace this with the commands that build the programs, but not the installer."',
      },
      // A workflow artifact would drop links, modes and dates.
      run(
        'Keep the build for the second pass',
        'tar -c --exclude=./.git . > "$RUNNER_TEMP/workspace.tar"',
      ),
      upload('workspace', [toExpression('runner.temp') + '/workspace.tar']),
      ...install,
      INSTALL_SIGNSTEP,
      run('Record', pass(`record ${STORE}`)),
      upload('store', [STORE, configurationFile, workflowFile].map(toText)),
    ],
  };
  const replay = {
    needs: 'sign-programs',
    'runs-on': runner,
    permissions: { contents: 'read' },
    steps: [
      CHECKOUT,
      download('workspace', toExpression('runner.temp')),
      {
        ...run('Restore the build', 'tar -x < "$RUNNER_TEMP/workspace.tar"'),
        env: { MSYS: 'winsymlinks:nativestrict' },
      },
      // In the workspace, electron-builder would pack the store into the app.
      download('signed-store', `${toExpression('runner.temp')}/store`),
      ...install,
      INSTALL_SIGNSTEP,
      run('Replay', pass('replay "$RUNNER_TEMP/store"')),
      uploadBuild(settings),
    ],
  };
  const store = { needs: 'record', artifact: 'store', files: [STORE] };
  const signPrograms = composeSigningJob(settings, store, { root: STORE, archive: true });
  return { record, 'sign-programs': signPrograms, replay };
}

function composeReleaseSigningJob(settings: Settings): object {
  const { files, root, archive, refreshed, refreshedWithKey } = settings.layout;
  // Users' apps would accept an update that a rehearsal has signed with Tauri's key.
  const [key, password] = TAURI_SECRETS.map((name) =>
    toExpression(`${IS_RELEASE} && secrets.${name} || ''`),
  );
  const needs = settings.packager ? 'replay' : 'build';
  return composeSigningJob(
    settings,
    { needs, artifact: 'build', files },
    {
      root: toText(root),
      archive,
      refresh: joinLines([...refreshed.map(toText), ...onlyIf(IS_RELEASE, refreshedWithKey)]),
      ...(refreshedWithKey.length > 0 && {
        'tauri-private-key': key,
        'tauri-private-key-password': password,
      }),
    },
  );
}

function composeSigningJob(
  settings: Settings,
  { needs, artifact, files }: { needs: string; artifact: string; files: string[] },
  more: object,
): object {
  const { submission, versioned, rehearsal } = settings;
  const selection = {
    'artifact-configuration-file': toText(settings.configurationFile),
    files: joinLines(files.map(toText)),
    ...more,
    allow: composeAllow(settings, []),
    parameters: versioned && `version: ${toExpression('steps.product.outputs.version')}`,
  };
  const check = {
    name: 'Check',
    if: IS_REHEARSAL,
    uses: ACTION,
    with: { mode: 'check', ...selection },
  };
  const sign = {
    name: 'Sign',
    if: rehearsal === 'check' ? IS_RELEASE : undefined,
    uses: ACTION,
    with: {
      via: toExpression(`${IS_RELEASE} && 'connector' || 'sandbox'`),
      'api-token': toExpression('secrets.SIGNPATH_API_TOKEN'),
      'organization-id': toExpression('vars.SIGNPATH_ORGANIZATION_ID'),
      'project-slug': submission.projectSlug,
      'signing-policy-slug': submission.signingPolicySlug,
      'artifact-configuration-slug': submission.artifactConfigurationSlug,
      ...selection,
      'expected-signer': joinLines(onlyIf(IS_RELEASE, settings.expectedSigners)),
      'signed-artifact-name': `signed-${artifact}`,
    },
  };
  return {
    needs,
    'runs-on': LINUX,
    environment: toExpression(`${IS_RELEASE} && 'signing' || 'rehearsal'`),
    permissions: { actions: 'read', contents: 'read' },
    steps: [
      download(artifact),
      ...(versioned ? [INSTALL_SIGNSTEP, readVersion(versioned.product.trim(), files)] : []),
      ...(rehearsal === 'check' ? [check] : []),
      sign,
    ],
  };
}

function readVersion(product: string, files: readonly string[]): object {
  const script = `version=$(signstep product-version ${files.map(toWord).join(' ')} --product-name=${toText(quoteForShell(product))} --json | jq .version)
echo "version=$version" >> "$GITHUB_OUTPUT"`;
  return { id: 'product', ...run('Read the product version', script) };
}

function composeAllow({ allow, layout }: Settings, inRehearsal: string[]): string | undefined {
  const stale = layout.refreshedWithKey.map((line) => `stale: **/${posix.basename(line)}`);
  return joinLines([
    ...(allow.length > 0 ? [toExpression('env.OTHERS_FILES')] : []),
    ...onlyIf(IS_REHEARSAL, [...inRehearsal, ...stale]),
  ]);
}

function composeVerifyJob(settings: Settings): object {
  const { layout, rehearsal, expectedSigners, vendors, packager } = settings;
  const signers = expectedSigners.length > 0 ? [...expectedSigners, ...vendors] : [];
  const gate = {
    name:
      rehearsal === 'sign'
        ? 'Verify (not in a rehearsal: the sandbox cannot sign inside an MSI)'
        : 'Verify',
    if: rehearsal === 'sign' ? IS_RELEASE : undefined,
    uses: ACTION,
    with: {
      mode: 'verify',
      files: 'release',
      'expected-signer': joinLines(onlyIf(IS_RELEASE, signers)),
      allow: composeAllow(settings, ['self-signed', packager?.allowInRehearsal ?? []].flat()),
    },
  };
  return {
    needs: 'sign',
    if: rehearsal === 'check' ? IS_RELEASE : undefined,
    'runs-on': LINUX,
    steps: [
      download('build', 'build'),
      download('signed-build', toText(posix.join('build', layout.signedFolder))),
      run('Gather the assets', composeGathering(settings)),
      ...(settings.hasGate ? [gate] : []),
      run('Write the checksums', 'cd release\nrm -f SHA256SUMS\nsha256sum -- * > SHA256SUMS'),
      upload('release', ['release']),
    ],
  };
}

function composeGathering(settings: Settings): string {
  const { layout, besideZip, submission, configurationFile, workflowFile } = settings;
  const inBuild = (path: string): string => toWord(posix.join('build', path));
  const lines = [`rm ${inBuild(configurationFile)} ${inBuild(workflowFile)}`];
  if (besideZip) {
    const excluded = besideZip.map((glob) => ` -x ${toWord(`*${glob}`)}`).join('');
    lines.push(
      `zip=$PWD/build/${submission.projectSlug}-\${GITHUB_REF_NAME//\\//-}.zip`,
      `(cd ${inBuild(layout.root)} && zip -q -r -D --move "$zip" .${excluded})`,
    );
  }
  return `${lines.join('\n')}
mkdir release
# GitHub would rename an asset that has a space, and checksum and updater files would not find it.
find build -type f | while read -r file; do
  name=\${file##*/}
  ln "$file" "release/\${name//[^${ASSET_CHARACTERS}]/-}"
done`;
}

/** gh makes a draft, uploads the assets and only then publishes, as immutable releases need. */
const PUBLISH = `case $(gh release view "$TAG" --json isDraft --jq .isDraft) in
  true)
    gh release upload "$TAG" release/* --clobber
    gh release edit "$TAG" --draft=false ;;
  false)
    # It is published. Add what it lacks, and fail where it has another file of the same name.
    gh release download "$TAG" --dir published || true
    for file in release/*; do
      cmp --silent "$file" "published/\${file#*/}" || gh release upload "$TAG" "$file"
    done ;;
  *)
    gh release create "$TAG" release/* --verify-tag --generate-notes --prerelease="$IS_PRERELEASE" ;;
esac`;

const PUBLISH_JOB = {
  needs: 'verify',
  if: IS_RELEASE,
  'runs-on': LINUX,
  permissions: { contents: 'write', 'id-token': 'write', attestations: 'write' },
  steps: [
    download('release', 'release'),
    {
      name: 'Attest (a private repository needs GitHub Enterprise Cloud for this)',
      if: toExpression('!github.event.repository.private'),
      uses: 'actions/attest@v4',
      with: { 'subject-checksums': 'release/SHA256SUMS' },
    },
    {
      ...run('Publish', PUBLISH),
      env: {
        GH_TOKEN: toExpression('github.token'),
        GH_REPO: toExpression('github.repository'),
        TAG: toExpression('github.ref_name'),
        IS_PRERELEASE: toExpression("contains(github.ref_name, '-')"),
      },
    },
  ],
};

function run(name: string, script: string): object {
  return { name, shell: 'bash', run: script };
}

function upload(name: string, paths: string[]): object {
  const inputs = { name, path: joinLines(paths), 'include-hidden-files': true };
  return { uses: 'actions/upload-artifact@v7', with: inputs };
}

function download(name: string, path?: string): object {
  return { uses: 'actions/download-artifact@v8', with: { name, path } };
}

function toExpression(text: string): string {
  return `\${{ ${text} }}`;
}

function joinLines(lines: readonly string[]): string | undefined {
  return lines.join('\n') || undefined;
}

function onlyIf(condition: string, lines: readonly string[]): string[] {
  return lines.map((line) =>
    toExpression(`${condition} && '${checkLine(line).replaceAll("'", "''")}' || ''`),
  );
}

/** GitHub would evaluate `${{` in a name. */
function toText(line: string): string {
  return checkLine(line).replaceAll('${{', () => "${{ '${{' }}");
}

function toWord(path: string): string {
  return toText(quotePath(path));
}

/** A step reads a line at a time, and trims each. */
function checkLine(line: string): string {
  if (!/[\p{Cc}\u2028\u2029]|^\s|\s$/u.test(line)) return line;
  const message = `${JSON.stringify(line)} cannot stand in a workflow: it has a line end, a control character or a space at an end.`;
  throw new SignstepError('usage', message, {
    hint: 'Rename it, or name its folder or a wildcard.',
  });
}
