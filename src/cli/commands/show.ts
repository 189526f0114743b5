// All that an approver needs to know of a request.
import { mkdirSync, renameSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describeError, SignstepError, throwIfAborted } from '../../base/errors.js';
import { computeSha256 } from '../../base/files/content.js';
import { toSafeFileName } from '../../base/files/paths.js';
import { withScratch, type Scratch } from '../../base/files/scratch.js';
import { LIMITS } from '../../base/limits.js';
import { drawTree } from '../../configuration/index.js';
import { isUsuallySigned, flattenTree, readMetadata } from '../../inspect/index.js';
import type { SigningRequest } from '../../service/index.js';
import { examineSent, GivenOptions, makePlan, type Finding } from '../../signing/index.js';
import { readRawOptions, type ApiInvocation } from '../command.js';
import { formatColumns } from '../terminal.js';

interface FileToSign {
  path: string;
  productName: string | null;
  version: string | null;
  sha256: string;
}

interface ArtifactContents {
  tree?: string;
  /** Whether the artifact configuration says which files are signed. Otherwise any of `files` may be. */
  isCertain: boolean;
  files: FileToSign[];
  findings: Finding[];
}

type RequestDetails = SigningRequest & ArtifactContents & { submittedByName: string | null };

export async function readRequest(id: string, call: ApiInvocation): Promise<RequestDetails> {
  const request = await call.client.requests.get(id);
  const submittedByName = await findSubmitter(request, call).catch(() => null);
  const contents = await withScratch(tmpdir(), call.context, (scratch) =>
    readContents(request, scratch, call),
  ).catch((error: unknown): ArtifactContents => {
    const message = `Could not check the artifact. ${describeError(error)}`;
    const findings: Finding[] = [{ level: 'unchecked', message }];
    return { isCertain: false, files: [], findings };
  });
  throwIfAborted(call.context.signal);
  return { ...request, submittedByName, ...contents };
}

/** Only the list names a request's submitter. */
async function findSubmitter(
  request: SigningRequest,
  { client }: ApiInvocation,
): Promise<string | null> {
  const { projectSlug, signingPolicySlug, status: signingRequestStatus } = request;
  let count = 0;
  for await (const each of client.requests.list({
    projectSlug,
    signingPolicySlug,
    signingRequestStatus,
  })) {
    if (each.signingRequestId === request.signingRequestId) return each.submittedByName;
    if (++count === LIMITS.searchedRequests) break;
  }
  return null;
}

async function readContents(
  request: SigningRequest,
  scratch: Scratch,
  { client, command, context, api }: ApiInvocation,
): Promise<ArtifactContents> {
  const saved = await client.requests.downloadUnsigned(request.signingRequestId, scratch.next());
  const artifact = path.join(scratch.next(), toSafeFileName(saved.fileName) ?? 'artifact');
  mkdirSync(path.dirname(artifact));
  renameSync(saved.path, artifact);
  const { projectSlug, signingPolicySlug, artifactConfigurationSlug, parameters } = request;
  const sent = { projectSlug, signingPolicySlug, artifactConfigurationSlug, parameters };
  const raw = {
    ...readRawOptions(command),
    ...sent,
    mode: 'check',
    files: [artifact],
    archive: false,
  };
  const host = { cwd: path.dirname(artifact), tempFolder: scratch.folder, origin: () => undefined };
  const plan = makePlan(new GivenOptions(raw, 'cli'), host);
  if (plan.mode !== 'check') throw new SignstepError('internal', 'The plan is not for a check.');
  const { tree, effects, findings } = await examineSent(plan, api, scratch, context);

  const files: FileToSign[] = [];
  for (const { file, name } of flattenTree(tree)) {
    const isNamed = effects && (effects.signed.has(file.path) || effects.described.has(file.path));
    if (!(isNamed ?? isUsuallySigned(file))) continue;
    const metadata = await readMetadata(file);
    files.push({
      path: name,
      productName: metadata?.['product-name'] ?? metadata?.subject ?? null,
      version: metadata?.['product-version'] ?? null,
      sha256: await computeSha256(file, context.signal),
    });
  }
  return {
    tree: tree.map(drawTree).join('\n'),
    isCertain: effects !== undefined,
    files,
    findings: findings.filter(({ level }) => level !== 'ok'),
  };
}

export function describeRequest(shown: RequestDetails): string {
  const { repositoryData: source, buildData: build }: Partial<RequestDetails['origin']> & object =
    shown.origin ?? {};
  const facts = Object.entries({
    Request: shown.webLink,
    Status: shown.status,
    Project: shown.projectSlug,
    Policy: shown.signingPolicySlug,
    Configuration: shown.artifactConfigurationSlug,
    Submitter: shown.submittedByName ?? 'not known',
    Description: shown.description,
    Repository: source?.webUrl ?? source?.url ?? 'not given: the request has no verified origin',
    Branch: source?.branchName,
    Commit: source?.commitWebUrl ?? source?.commitId,
    Build: build?.url,
  }).flatMap(([name, value]) => (value ? [[name, value]] : []));
  const parameters = Object.entries(shown.parameters ?? {}).map((pair) => [
    'Parameter',
    pair.join('='),
  ]);
  const files = shown.files.map(
    ({ path: name, productName, version, sha256 }) =>
      `${toOneLine(`  ${name}: ${productName ?? 'no product name'}, ${version ?? 'no version'}`)}\n    SHA-256 ${sha256}`,
  );
  // The fixes are for the submitter.
  const problems = shown.findings.map(({ level, message }) => `${level}: ${message}`);
  const title = shown.isCertain ? 'Files that would be signed:' : 'Files that may be signed:';
  return [
    formatColumns([...facts, ...parameters].map((row) => row.map(toOneLine))),
    shown.tree,
    shown.tree && [title, ...files].join('\n'),
    problems.join('\n') || 'The check found no problem.',
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** The submitter chooses these texts, and must not be able to forge a line with one. */
function toOneLine(text: string): string {
  return text.replace(/[\r\n]+/g, ' ');
}
