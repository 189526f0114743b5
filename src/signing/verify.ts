// The stage that accounts for every difference between what was sent and what came back.
import path from 'node:path';
import { memoized, once } from '../base/collections.js';
import { log } from '../base/context.js';
import { messageOf, throwIfAborted } from '../base/errors.js';
import { doesUnknown, parseConfiguration, readConfigurationFile } from '../configuration/index.js';
import {
  describeProblems,
  describeSigned,
  judgeResult,
  locate,
  mendZips,
  newSignatures,
  openTree,
  overwriteIn,
  pairSignatures,
  type Expectations,
  type FileNode,
  type FileTree,
  type KeySource,
  type Located,
  type Problem,
  type Signature,
  type TreeOptions,
} from '../inspect/index.js';
import { isZipFile } from '../base/zip/reader.js';
import { publisherProblems } from '../manifests/index.js';
import { clientFor } from '../service/index.js';
import { readFacts } from './checks/account.js';
import { announce, decideSigning, refuseFailures } from './checks/problems.js';
import type { ResultFile, SignedArtifact, SignPlan } from './plan.js';
import type { Signing } from './signing.js';

/** Throws if the result of one request may not be used. */
export async function verifyReceived(
  id: string,
  signed: SignedArtifact,
  signing: Signing,
): Promise<SignedArtifact> {
  const { plan, checked, scratch, context } = signing;
  const options: TreeOptions = {
    scratch,
    signal: context.signal,
    keys: keysOf(id, signing),
    anchors: checked.anchors,
    mayChangeAnyhow: unknownDirectivesOf(signing),
  };
  const sent = signed.originals && (await asSent(signed.originals, checked.tree, options));
  const tree = await pairSignatures(await openTree(signed.files, options, sent), options);
  const problems = await judgeFiles(tree, plan, checked);
  const hasFailed = decideSigning(problems, plan).failures.length > 0;
  const mended = hasFailed
    ? { files: tree, problems: [] }
    : await mendZips(tree, checked.folder, options);
  problems.push(...mended.problems, ...(await findOverwrites(tree, signing)));
  refuseFailures(decideSigning(problems, plan), 'after', id);
  const files = signed.files.map((file, index) => {
    const node = mended.files[index];
    return { ...withMended(file, node), node };
  });
  return { ...signed, files, problems };
}

/** With `verify: false` nothing is judged, but a zip still gets back what the service took from it. */
export async function mendUnverified(
  signed: SignedArtifact,
  { checked, scratch, context }: Signing,
): Promise<SignedArtifact> {
  const hasZip = signed.files.some((file) => !file.isUnchanged && isZipFile(file));
  if (!hasZip || !signed.originals) return signed;
  const options = { scratch, signal: context.signal, keys: checked.keys, anchors: checked.anchors };
  const sent = await asSent(signed.originals, checked.tree, options);
  const tree = await pairSignatures(await openTree(signed.files, options, sent), options);
  const mended = await mendZips(tree, checked.folder, options);
  for (const warning of describeProblems(mended.problems)) log(context, 'warning', warning);
  const files = signed.files.map((file, index) => withMended(file, mended.files[index]));
  return { ...signed, files };
}

function withMended(file: ResultFile, node: FileNode | undefined): ResultFile {
  if (!node?.sha256 || node.path === file.path) return file;
  const { path, size, sha256 } = node;
  return { ...file, path, size, sha256, deflated: undefined };
}

/** Reports on all requests together, so that each signer and each kind of problem is named once. */
export async function review(
  results: readonly SignedArtifact[],
  { plan, checked, context }: Signing,
): Promise<void> {
  const tree = results.flatMap(({ files }) => files.flatMap(({ node }) => node ?? []));
  const problems = results.flatMap((result) => result.problems ?? []);
  const { skipped, folder } = checked;
  const isWhole = results.length <= 1 && skipped.length === 0;
  const together = isWhole ? [] : await judgeFiles([...tree, ...skipped], plan, checked);
  // A container can hold a file that another request has signed, and no request has the skipped files.
  const skippedNames = new Set(locate(skipped, folder).map(({ name }) => name));
  const isNews = ({ cause, kind, file }: Problem): boolean =>
    cause === 'unsigned-copy' || cause === 'unusable' || (skippedNames.has(file) && !!kind);
  const judgement = decideSigning([...problems, ...together.filter(isNews)], plan);
  refuseFailures(judgement, 'after');
  for (const line of describeSigned(locate(tree, checked.folder))) log(context, 'info', line);
  announce(judgement, context);
}

/** What is wrong with the files of a result. */
export async function judgeFiles(
  tree: readonly FileNode[],
  { skipSigned }: Pick<SignPlan, 'skipSigned'>,
  { folder, expectations }: { folder: string; expectations: Expectations },
): Promise<Problem[]> {
  const all = locate(tree, folder);
  const signatureOf = ({ file }: Located): Signature | undefined =>
    file.change === 'unchanged' || file.pairing ? undefined : newSignatures(file)[0];
  // With `already-signed: skip`, a selected file was sent only because its signature would not do.
  const resigned = new Set(skipSigned ? tree.map(({ selected }) => selected?.name) : []);
  const problems = await judgeResult(all, expectations);
  return [
    ...problems.filter(({ cause, file }) => cause !== 'replaced' || !resigned.has(file)),
    ...(await publisherProblems(all, signatureOf, expectations)),
  ];
}

/** The checks have opened the files already, if they were at hand. */
async function asSent(
  originals: readonly FileTree[],
  known: readonly FileNode[],
  options: TreeOptions,
): Promise<readonly FileNode[]> {
  const [first] = originals;
  if (first?.path === '') {
    const zip = { ...first, format: undefined, isZip: true, verdict: undefined, defects: [] };
    return [{ ...zip, change: 'unknown', entries: known }];
  }
  const byPath = new Map(known.map((file) => [file.path, file]));
  const opened = originals.flatMap(({ path, name, sha256 }) => {
    const file = byPath.get(path);
    return file ? { ...file, name, sha256 } : [];
  });
  return opened.length === originals.length ? opened : openTree(originals, options);
}

/** Those of `public-key`, or else the request's own, which is fetched only if a signature needs it. */
function keysOf(id: string, { api, checked, context }: Signing): KeySource {
  const fetch = memoized(async (kind) => {
    const requests = api && clientFor(api.within(context)).requests;
    try {
      return await (kind === 'x509' ? requests?.x509Certificate(id) : requests?.gpgPublicKey(id));
    } catch (error) {
      throwIfAborted(context.signal);
      log(context, 'info', messageOf(error));
      return undefined;
    }
  });
  return async (kind) => (await checked.keys(kind)) ?? fetch(kind);
}

/** The service may have learned to sign a kind of file since this release. */
function unknownDirectivesOf(signing: Signing): TreeOptions['mayChangeAnyhow'] {
  const { plan, api, prepared, context } = signing;
  // It is read anew, because the checks may have run out of time.
  const readRoot = once(async () => {
    const { stored } = await readFacts(api?.briefly(context), plan);
    const { configurationFile } = plan;
    const xml =
      stored?.xml.value ?? (configurationFile && (await readConfigurationFile(configurationFile)));
    return xml ? parseConfiguration(xml).root : undefined;
  });
  return async (names) => {
    const root = await readRoot().catch(() => undefined);
    if (!root) return false;
    const isSentAlone = prepared.artifacts.some(
      (each) => each.kind === 'file' && each.file.name === names[0],
    );
    return doesUnknown(root, isSentAlone || root.element !== 'zip-file' ? names.slice(1) : names);
  };
}

async function findOverwrites(
  tree: readonly FileNode[],
  { prepared, context }: Signing,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const file of tree.filter(({ change }) => change === 'added')) {
    const target = path.join(prepared.destination, file.name);
    problems.push(...(await overwriteIn(target, file, file.pairing !== undefined, context.signal)));
  }
  return problems;
}
