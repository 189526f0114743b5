// Checks a run against the demands of its signing policy.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { getMessage } from '../../base/errors.js';
import {
  reportDoubt,
  reportMistake,
  reportPassed,
  reportUnchecked,
  type SetupReport,
} from '../../configuration/index.js';
import { spellOption } from '../../base/spelling.js';
import { decodeText } from '../../base/text-file.js';
import { listNames } from '../../base/text.js';
import type { SignPlan } from '../plan.js';
import type { Policy, Project, PolicyRules } from './reads.js';

/** What a request will be able to prove of where it comes from. */
export interface Provenance {
  buildSystem: 'token' | 'connector' | 'none';
  /** The file that defines the build: its path in the repository, or only its name. */
  buildDefinition?: string | undefined;
  origin?: {
    repositoryUrl: string;
    branch: string;
    /** It is false where the connector may name the branch otherwise than we do. */
    isBranchCertain: boolean;
  };
  /** It is set if the workspace holds another commit than the one that the run is for. */
  otherCommit?: { checkedOut: string; ofRun: string } | undefined;
}

/** Checks the origin that a request can prove against the demands of its policy. */
export function checkOrigin(
  { buildSystem, origin, buildDefinition }: Provenance,
  policy: PolicyRules | undefined,
  project: Project | undefined,
): SetupReport[] {
  if (!policy)
    return [reportUnchecked('the origin rules', 'The signing policy could not be read.')];
  const { trustedBuildSystemVerification: details } = policy;
  const rules = details?.originPolicyVerification;
  const requireTrustedBuildSystem =
    details?.requireTrustedBuildSystem ?? policy.verifiesTrustedBuildSystem;
  if (requireTrustedBuildSystem === undefined) {
    return [
      reportUnchecked('the origin rules', 'The service did not say whether the policy has any.'),
    ];
  }
  if (!requireTrustedBuildSystem) {
    return [reportPassed('The signing policy needs no trusted build system.')];
  }
  if (buildSystem === 'none') {
    return [
      reportMistake({
        message: `The signing policy ${policy.slug} requires a trusted build system, and this request would bring none.`,
        fix: `Set ${spellOption('trusted-build-system-token')}, or, in a workflow, sign through the connector with via: connector.`,
      }),
    ];
  }
  const reports = [checkLink(buildSystem, project)];
  if (!(rules?.verifyOriginPolicy ?? policy.verifiesOriginPolicy)) return reports;
  if (!origin && buildSystem === 'token') {
    const message = `The signing policy ${policy.slug} verifies the origin, and this request would carry none.`;
    return [
      ...reports,
      reportMistake({
        message,
        fix: 'Sign from a git checkout, or give its repository, branch and commit.',
      }),
    ];
  }
  if (!origin)
    return [...reports, reportUnchecked('the origin', 'This request names none itself.')];
  return [
    ...reports,
    checkRepository(origin.repositoryUrl, project?.repositoryUrls),
    checkBranch(origin, rules?.allowedBranchNames ?? []),
    ...checkBuildDefinition(buildDefinition, rules?.allowedBuildDefinitions ?? []),
  ];
}

function checkLink(buildSystem: 'token' | 'connector', project: Project | undefined): SetupReport {
  if (project?.trustedBuildSystemLinks?.length === 0) {
    return reportMistake({
      message:
        'The signing policy requires a trusted build system, and none is linked to the project.',
      fix: `Link ${buildSystem === 'token' ? "the token's build system" : 'GitHub.com'} to the project on the SignPath site.`,
    });
  }
  const how =
    buildSystem === 'token'
      ? `${spellOption('trusted-build-system-token')}, which only a submit can try`
      : 'the connector';
  return reportPassed(`The policy requires a trusted build system, and gets it by ${how}.`);
}

function checkRepository(url: string, allowed: readonly string[] | undefined): SetupReport {
  if (!allowed?.length)
    return reportUnchecked('the repository', 'No repository URL of the project is known.');
  const normalizeUrl = (each: string): string =>
    each
      .trim()
      .toLowerCase()
      .replace(/\/+$/, '')
      .replace(/\.git$/, '');
  if (allowed.some((each) => matchesPattern(normalizeUrl(each), normalizeUrl(url), true))) {
    return reportPassed(`The repository ${url} is the project's.`);
  }
  const toHostAndPath = (each: string): string =>
    normalizeUrl(each)
      .replace(/^(\w+:\/\/)?([^/@]*@)?(www\.)?/, '')
      .replace(':', '/');
  return reportMistake(
    {
      message: `The repository ${url} is not among the project's repository URLs: ${listNames(allowed)}.`,
      fix: "Add it to the project's repository URLs, or sign from one of those.",
    },
    // Whether the service takes another spelling of the same repository is not known.
    !allowed.some((each) => toHostAndPath(each) === toHostAndPath(url)),
  );
}

function checkBranch(
  { branch, isBranchCertain }: NonNullable<Provenance['origin']>,
  allowed: readonly string[],
): SetupReport {
  if (allowed.length === 0)
    return reportUnchecked('the branch', 'The policy lists no branch names.');
  if (allowed.some((pattern) => matchesPattern(pattern, branch, false))) {
    return reportPassed(`The branch or tag ${branch} is allowed.`);
  }
  const names = `The policy's allowed branch names are ${listNames(allowed)}.`;
  const fix =
    "Add a name that fits it to the policy's allowed branch names, or sign from an allowed branch. A tag counts as a branch of its name.";
  // How the service reads case, "*" across "/" and other wildcards is not documented.
  const mayFit = (pattern: string): boolean =>
    /[?[{]/.test(pattern) ||
    matchesPattern(
      pattern
        .trim()
        .toLowerCase()
        .replace(/^refs\/(heads|tags)\//, ''),
      branch.toLowerCase(),
      true,
    );
  return isBranchCertain && !allowed.some(mayFit)
    ? reportMistake({ message: `The branch or tag ${branch} is not allowed. ${names}`, fix })
    : reportDoubt({ message: `The branch or tag ${branch} may not be allowed. ${names}`, fix });
}

/** How the service matches these is not documented, and a check may run in another workflow. */
function checkBuildDefinition(file: string | undefined, allowed: readonly string[]): SetupReport[] {
  if (allowed.length === 0) return [];
  const names = `The policy's allowed build definitions are ${listNames(allowed)}.`;
  if (file === undefined) {
    return [reportUnchecked('the build definition, which is not known here', names)];
  }
  // Of a build settings file, only the name is known.
  const toComparable = (pattern: string): string =>
    file.includes('/') ? pattern : pattern.slice(pattern.lastIndexOf('/') + 1);
  if (allowed.some((pattern) => matchesPattern(toComparable(pattern.trim()), file, true))) {
    return [reportPassed(`The build definition ${file} is allowed.`)];
  }
  return [
    reportDoubt({
      message: `The build definition ${file} is not allowed to sign. ${names}`,
      fix: "Sign from one of those, or add this one to the policy's allowed build definitions.",
    }),
  ];
}

/** `**` matches any text, and so does `*` with `crossesSlash`. The match never backtracks. */
function matchesPattern(pattern: string, text: string, crossesSlash: boolean): boolean {
  let ends = [0];
  for (const token of pattern.match(/\*+|[^*]+/g) ?? []) {
    if (!token.startsWith('*')) {
      ends = ends.filter((end) => text.startsWith(token, end)).map((end) => end + token.length);
      continue;
    }
    const reached = new Set(ends);
    const crosses = crossesSlash || token.length > 1;
    for (const end of reached)
      if (end < text.length && (crosses || text[end] !== '/')) reached.add(end + 1);
    ends = [...reached];
  }
  return ends.includes(text.length);
}

// What a pipeline policy says of re-runs and runners. Only the service applies it, so this warns.

export async function checkPipelineRules(
  policy: Partial<Policy> | undefined,
  { submission, run, cwd }: SignPlan,
): Promise<SetupReport[]> {
  const file = `.signpath/policies/${submission.projectSlug}/${submission.signingPolicySlug}.yml`;
  const saved = await readFile(path.resolve(run?.workspace ?? cwd, file)).catch(() => undefined);
  const definitions = new Map([[file, saved && decodeText(saved).text]]);
  for (const { name, level, status, definition } of listPipelinePolicies(policy)) {
    if (level !== 'Log' && status !== 'Inactive')
      definitions.set(`The pipeline policy ${name}`, definition);
  }
  const reports: SetupReport[] = [];
  for (const [source, definition] of definitions) {
    if (!definition) continue;
    try {
      reports.push(...checkRules(source, await parseRules(definition), run?.isSelfHosted === true));
    } catch (error) {
      reports.push(reportUnchecked(source, getMessage(error)));
    }
  }
  return reports;
}

function listPipelinePolicies(
  policy: Partial<Policy> = {},
): NonNullable<Policy['pipelinePolicies']> {
  const current = policy.trustedBuildSystemVerification?.pipelinePolicyVerification;
  // An older server has them only at the top level.
  return current?.pipelinePolicies ?? policy.pipelinePolicies ?? [];
}

/**
 * Collects the keys at any depth, since the repository's file and a pipeline policy nest them
 * differently.
 */
async function parseRules(definition: string): Promise<Map<unknown, unknown>> {
  const { parse } = (await import('yaml')).default;
  const rules = new Map<unknown, unknown>();
  parse(definition, (key: unknown, value: unknown) => rules.set(key, value).get(key));
  return rules;
}

function checkRules(
  source: string,
  rules: Map<unknown, unknown>,
  isSelfHosted: boolean,
): SetupReport[] {
  const warnings: SetupReport[] = [];
  if (rules.get('disallow_reruns') === true) {
    warnings.push(
      reportDoubt({
        message: `${source} forbids re-runs, so a re-run of this job cannot submit a new request.`,
        fix: 'Re-run only to collect a request that was made. For a new request, start a new run.',
      }),
    );
  }
  const needsHosted =
    rules.get('require_github_hosted') === true ||
    String(rules.get('allowed_groups')) === 'GitHub Actions';
  if (needsHosted && isSelfHosted) {
    warnings.push(
      reportDoubt({
        message: `${source} allows only GitHub's hosted runners, and this runner is self-hosted.`,
        fix: "Run the signing job, and every job before it, on GitHub's hosted runners.",
      }),
    );
  }
  return warnings;
}
