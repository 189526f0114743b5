// The stage that accounts for every difference between what was sent and what came back.
import path from 'node:path';
import { memoize, once } from '../base/collections.js';
import { log } from '../base/context.js';
import { getMessage, throwIfAborted } from '../base/errors.js';
import {
  isNamedByUnknownDirective,
  parseConfiguration,
  readConfigurationFile,
} from '../configuration/index.js';
import {
  describeProblems,
  describeSigned,
  judgeResult,
  flattenTree,
  repairZips,
  listNewSignatures,
  openTree,
  checkOverwrite,
  pairSignatures,
  type VerificationPolicy,
  type FileNode,
  type InputFile,
  type KeySource,
  type LocatedFile,
  type Problem,
  type Signature,
  type TreeOptions,
} from '../inspect/index.js';
import { isZipFile } from '../base/zip/reader.js';
import { checkPublishers } from '../manifests/index.js';
import { createClientOn } from '../service/index.js';
import { readFacts } from './checks/account.js';
import { logProblems, classifyForSigning, throwIfFailed } from './checks/problems.js';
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
    keys: createKeySource(id, signing),
    anchors: checked.anchors,
    mayChangeAnyhow: createUnknownDirectiveCheck(signing),
  };
  const sent = signed.originals && (await openSentFiles(signed.originals, checked.tree, options));
  const tree = await pairSignatures(await openTree(signed.files, options, sent), options);
  const problems = await judgeFiles(tree, plan, checked);
  const hasFailed = classifyForSigning(problems, plan).failures.length > 0;
  const repaired = hasFailed
    ? { files: tree, problems: [] }
    : await repairZips(tree, checked.folder, options);
  problems.push(...repaired.problems, ...(await findOverwrites(tree, signing)));
  throwIfFailed(classifyForSigning(problems, plan), 'after', id);
  const files = signed.files.map((file, index) => {
    const node = repaired.files[index];
    return { ...useRepaired(file, node), node };
  });
  return { ...signed, files, problems };
}

/** With `verify: false` nothing is judged, but a zip still gets back what the service took from it. */
export async function repairUnverified(
  signed: SignedArtifact,
  { checked, scratch, context }: Signing,
): Promise<SignedArtifact> {
  const hasZip = signed.files.some((file) => !file.isUnchanged && isZipFile(file));
  if (!hasZip || !signed.originals) return signed;
  const options = { scratch, signal: context.signal, keys: checked.keys, anchors: checked.anchors };
  const sent = await openSentFiles(signed.originals, checked.tree, options);
  const tree = await pairSignatures(await openTree(signed.files, options, sent), options);
  const repaired = await repairZips(tree, checked.folder, options);
  for (const warning of describeProblems(repaired.problems)) log(context, 'warning', warning);
  const files = signed.files.map((file, index) => useRepaired(file, repaired.files[index]));
  return { ...signed, files };
}

function useRepaired(file: ResultFile, node: FileNode | undefined): ResultFile {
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
  const skippedNames = new Set(flattenTree(skipped, folder).map(({ name }) => name));
  const isNew = ({ cause, kind, file }: Problem): boolean =>
    cause === 'unsigned-copy' || cause === 'unusable' || (skippedNames.has(file) && !!kind);
  const classified = classifyForSigning([...problems, ...together.filter(isNew)], plan);
  throwIfFailed(classified, 'after');
  for (const line of describeSigned(flattenTree(tree, checked.folder))) log(context, 'info', line);
  logProblems(classified, context);
}

/** What is wrong with the files of a result. */
export async function judgeFiles(
  tree: readonly FileNode[],
  { skipSigned }: Pick<SignPlan, 'skipSigned'>,
  { folder, policy }: { folder: string; policy: VerificationPolicy },
): Promise<Problem[]> {
  const all = flattenTree(tree, folder);
  const getNewSignature = ({ file }: LocatedFile): Signature | undefined =>
    file.change === 'unchanged' || file.pairing ? undefined : listNewSignatures(file)[0];
  // With `already-signed: skip`, a selected file was sent only because its signature would not do.
  const resigned = new Set(skipSigned ? tree.map(({ selected }) => selected?.name) : []);
  const problems = await judgeResult(all, policy);
  return [
    ...problems.filter(({ cause, file }) => cause !== 'replaced' || !resigned.has(file)),
    ...(await checkPublishers(all, getNewSignature, policy)),
  ];
}

/** The checks have opened the files already, if they were available. */
async function openSentFiles(
  originals: readonly InputFile[],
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

/**
 * Returns those of `public-key`, or else the request's own, which is fetched only if a signature
 * needs it.
 */
function createKeySource(id: string, { api, checked, context }: Signing): KeySource {
  const fetch = memoize(async (kind) => {
    const requests = api && createClientOn(api.withContext(context)).requests;
    try {
      return await (kind === 'x509' ? requests?.x509Certificate(id) : requests?.gpgPublicKey(id));
    } catch (error) {
      throwIfAborted(context.signal);
      log(context, 'info', getMessage(error));
      return undefined;
    }
  });
  return async (kind) => (await checked.keys(kind)) ?? fetch(kind);
}

/** The service may have learned to sign a kind of file since this release. */
function createUnknownDirectiveCheck(signing: Signing): TreeOptions['mayChangeAnyhow'] {
  const { plan, api, prepared, context } = signing;
  // It is read anew, because the checks may have run out of time.
  const readRoot = once(async () => {
    const { stored } = await readFacts(api?.withoutRetries(context), plan);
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
    return isNamedByUnknownDirective(
      root,
      isSentAlone || root.element !== 'zip-file' ? names.slice(1) : names,
    );
  };
}

async function findOverwrites(
  tree: readonly FileNode[],
  { prepared, context }: Signing,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const file of tree.filter(({ change }) => change === 'added')) {
    const target = path.join(prepared.destination, file.name);
    problems.push(
      ...(await checkOverwrite(target, file, file.pairing !== undefined, context.signal)),
    );
  }
  return problems;
}
