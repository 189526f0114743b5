// What a pipeline policy says of re-runs and runners. Only the service applies it, so this warns.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { messageOf } from '../../base/errors.js';
import { couldNotCheck, type Finding } from '../../base/finding.js';
import { decodeText } from '../../base/text-file.js';
import type { SignPlan } from '../plan.js';
import type { Policy } from './reads.js';

export async function checkPipelineRules(
  policy: Partial<Policy> | undefined,
  { submission, run, cwd }: SignPlan,
): Promise<Finding[]> {
  const file = `.signpath/policies/${submission.projectSlug}/${submission.signingPolicySlug}.yml`;
  const saved = await readFile(path.resolve(run?.workspace ?? cwd, file)).catch(() => undefined);
  const definitions = new Map([[file, saved && decodeText(saved).text]]);
  for (const { name, level, status, definition } of policy?.pipelinePolicies ?? []) {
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
