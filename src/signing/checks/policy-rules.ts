// Holds a run against what its signing policy demands of it.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { messageOf } from '../../base/errors.js';
import { couldNotCheck, type Finding } from '../../base/finding.js';
import { option } from '../../base/spelling.js';
import { decodeText } from '../../base/text-file.js';
import { listNames } from '../../base/text.js';
import type { SignPlan } from '../plan.js';
import type { Policy, Project, Rules } from './reads.js';

/** What a request will be able to prove of where it comes from. */
export interface Provenance {
  buildSystem: 'token' | 'connector' | 'none';
  /** The file that defines the build: its path in the repository, or only its name. */
  buildDefinition?: string | undefined;
  origin?: {
    repositoryUrl: string;
    branch: string;
    /** False where the connector may name the branch otherwise than we do. */
    isBranchCertain: boolean;
  };
  /** Set where the workspace holds another commit than the one that the run is for. */
  otherCommit?: { checkedOut: string; ofRun: string } | undefined;
}

/** Holds what a request can prove against what its policy demands. */
export function checkOrigin(
  { buildSystem, origin, buildDefinition }: Provenance,
  policy: Rules | undefined,
  project: Project | undefined,
): Finding[] {
  if (!policy) return [couldNotCheck('the origin rules', 'The signing policy could not be read.')];
  const { trustedBuildSystemVerification: details } = policy;
  const rules = details?.originPolicyVerification;
  const requireTrustedBuildSystem =
    details?.requireTrustedBuildSystem ?? policy.verifiesTrustedBuildSystem;
  if (requireTrustedBuildSystem === undefined) {
    return [
      couldNotCheck('the origin rules', 'The service did not say whether the policy has any.'),
    ];
  }
  if (!requireTrustedBuildSystem) {
    return [{ level: 'ok', message: 'The signing policy needs no trusted build system.' }];
  }
  if (buildSystem === 'none') {
    return [
      {
        level: 'error',
        message: `The signing policy ${policy.slug} requires a trusted build system, and this request would bring none.`,
        fix: `Set ${option('trusted-build-system-token')}, or, in a workflow, sign through the connector with via: connector.`,
      },
    ];
  }
  const findings = [checkLink(buildSystem, project)];
  if (!(rules?.verifyOriginPolicy ?? policy.verifiesOriginPolicy)) return findings;
  if (!origin && buildSystem === 'token') {
    const message = `The signing policy ${policy.slug} verifies the origin, and this request would carry none.`;
    return [
      ...findings,
      {
        level: 'error',
        message,
        fix: 'Sign from a git checkout, or give its repository, branch and commit.',
      },
    ];
  }
  if (!origin) return [...findings, couldNotCheck('the origin', 'This request names none itself.')];
  return [
    ...findings,
    checkRepository(origin.repositoryUrl, project?.repositoryUrls),
    checkBranch(origin, rules?.allowedBranchNames ?? []),
    ...checkBuildDefinition(buildDefinition, rules?.allowedBuildDefinitions ?? []),
  ];
}

function checkLink(buildSystem: 'token' | 'connector', project: Project | undefined): Finding {
  if (project?.trustedBuildSystemLinks?.length === 0) {
    return {
      level: 'error',
      message:
        'The signing policy requires a trusted build system, and none is linked to the project.',
      fix: `Link ${buildSystem === 'token' ? "the token's build system" : 'GitHub.com'} to the project on the SignPath site.`,
    };
  }
  const how =
    buildSystem === 'token'
      ? `${option('trusted-build-system-token')}, which only a submit can try`
      : 'the connector';
  return {
    level: 'ok',
    message: `The policy requires a trusted build system, and gets it by ${how}.`,
  };
}

function checkRepository(url: string, allowed: readonly string[] | undefined): Finding {
  if (!allowed?.length)
    return couldNotCheck('the repository', 'No repository URL of the project is known.');
  const bare = (each: string): string =>
    each
      .trim()
      .toLowerCase()
      .replace(/\/+$/, '')
      .replace(/\.git$/, '');
  if (allowed.some((each) => fits(bare(each), bare(url), true))) {
    return { level: 'ok', message: `The repository ${url} is the project's.` };
  }
  const place = (each: string): string =>
    bare(each)
      .replace(/^(\w+:\/\/)?([^/@]*@)?(www\.)?/, '')
      .replace(':', '/');
  return {
    // Whether the service takes another spelling of the same repository is not known.
    level: allowed.some((each) => place(each) === place(url)) ? 'warning' : 'error',
    message: `The repository ${url} is not among the project's repository URLs: ${listNames(allowed)}.`,
    fix: "Add it to the project's repository URLs, or sign from one of those.",
  };
}

function checkBranch(
  { branch, isBranchCertain }: NonNullable<Provenance['origin']>,
  allowed: readonly string[],
): Finding {
  if (allowed.length === 0) return couldNotCheck('the branch', 'The policy lists no branch names.');
  if (allowed.some((pattern) => fits(pattern, branch, false))) {
    return { level: 'ok', message: `The branch or tag ${branch} is allowed.` };
  }
  const names = `The policy's allowed branch names are ${listNames(allowed)}.`;
  const fix =
    "Add a name that fits it to the policy's allowed branch names, or sign from an allowed branch. A tag counts as a branch of its name.";
  // How the service reads case, "*" across "/" and other wildcards is not documented.
  const mayFit = (pattern: string): boolean =>
    /[?[{]/.test(pattern) ||
    fits(
      pattern
        .trim()
        .toLowerCase()
        .replace(/^refs\/(heads|tags)\//, ''),
      branch.toLowerCase(),
      true,
    );
  return isBranchCertain && !allowed.some(mayFit)
    ? { level: 'error', message: `The branch or tag ${branch} is not allowed. ${names}`, fix }
    : {
        level: 'warning',
        message: `The branch or tag ${branch} may not be allowed. ${names}`,
        fix,
      };
}

/** How the service matches these is not documented, and a check may run in another workflow. */
function checkBuildDefinition(file: string | undefined, allowed: readonly string[]): Finding[] {
  if (allowed.length === 0) return [];
  const names = `The policy's allowed build definitions are ${listNames(allowed)}.`;
  if (file === undefined) {
    return [couldNotCheck('the build definition, which is not known here', names)];
  }
  // Of a build settings file, only the name is known.
  const comparable = (pattern: string): string =>
    file.includes('/') ? pattern : pattern.slice(pattern.lastIndexOf('/') + 1);
  if (allowed.some((pattern) => fits(comparable(pattern.trim()), file, true))) {
    return [{ level: 'ok', message: `The build definition ${file} is allowed.` }];
  }
  return [
    {
      level: 'warning',
      message: `The build definition ${file} is not allowed to sign. ${names}`,
      fix: "Sign from one of those, or add this one to the policy's allowed build definitions.",
    },
  ];
}

/** `**` stands for any text, and `*` too if it `crossesSlash`. It takes no backtracking. */
function fits(pattern: string, text: string, crossesSlash: boolean): boolean {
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
): Promise<Finding[]> {
  const file = `.signpath/policies/${submission.projectSlug}/${submission.signingPolicySlug}.yml`;
  const saved = await readFile(path.resolve(run?.workspace ?? cwd, file)).catch(() => undefined);
  const definitions = new Map([[file, saved && decodeText(saved).text]]);
  for (const { name, level, status, definition } of listPipelinePolicies(policy)) {
    if (level !== 'Log' && status !== 'Inactive')
      definitions.set(`The pipeline policy ${name}`, definition);
  }
  const findings: Finding[] = [];
  for (const [source, definition] of definitions) {
    if (!definition) continue;
    try {
      findings.push(...warningsOf(source, await rulesIn(definition), run?.isSelfHosted === true));
    } catch (error) {
      findings.push(couldNotCheck(source, messageOf(error)));
    }
  }
  return findings;
}

function listPipelinePolicies(
  policy: Partial<Policy> = {},
): NonNullable<Policy['pipelinePolicies']> {
  const current = policy.trustedBuildSystemVerification?.pipelinePolicyVerification;
  // An older server has them only at the top level.
  return current?.pipelinePolicies ?? policy.pipelinePolicies ?? [];
}

/** Each key at any depth, since the repository's file and a pipeline policy nest them differently. */
async function rulesIn(definition: string): Promise<Map<unknown, unknown>> {
  const { parse } = (await import('yaml')).default;
  const rules = new Map<unknown, unknown>();
  parse(definition, (key: unknown, value: unknown) => rules.set(key, value).get(key));
  return rules;
}

function warningsOf(
  source: string,
  rules: Map<unknown, unknown>,
  isSelfHosted: boolean,
): Finding[] {
  const warnings: Finding[] = [];
  if (rules.get('disallow_reruns') === true) {
    warnings.push({
      level: 'warning',
      message: `${source} forbids re-runs, so a re-run of this job cannot submit a new request.`,
      fix: 'Re-run only to collect a request that was made. For a new request, start a new run.',
    });
  }
  const needsHosted =
    rules.get('require_github_hosted') === true ||
    String(rules.get('allowed_groups')) === 'GitHub Actions';
  if (needsHosted && isSelfHosted) {
    warnings.push({
      level: 'warning',
      message: `${source} allows only GitHub's hosted runners, and this runner is self-hosted.`,
      fix: "Run the signing job, and every job before it, on GitHub's hosted runners.",
    });
  }
  return warnings;
}
