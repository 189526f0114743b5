import * as v from 'valibot';
import { SignstepError } from '../../base/errors.js';
import type { ApiConnection } from '../connection.js';
import { NAMED, PARTICIPANT_IDS, postEdit } from './edit.js';
import type { PolicySettings } from './policy-shapes.js';
import type { Changes } from './shapes.js';

const PIPELINE_POLICY = v.pipe(
  v.object({ slug: v.string(), level: v.string() }),
  v.transform(({ slug, level }) => ({ pipelinePolicySlug: slug, level })),
);

const VERIFICATION = v.object({
  requireTrustedBuildSystem: v.boolean(),
  // Loose, so that a rule which the service adds later is kept.
  originPolicyVerification: v.nullish(v.looseObject({ verifyOriginPolicy: v.boolean() })),
  pipelinePolicyVerification: v.nullish(v.object({ pipelinePolicies: v.array(PIPELINE_POLICY) })),
});

const POLICY = v.object({
  ...NAMED,
  purpose: v.nullish(v.string()),
  submitters: PARTICIPANT_IDS,
  approvers: PARTICIPANT_IDS,
  numberOfRequiredApprovals: v.number(),
  disableMalwareScanning: v.boolean(),
  trustedBuildSystemVerification: v.nullish(VERIFICATION),
  verifiesTrustedBuildSystem: v.nullish(v.boolean()),
  verifiesOriginPolicy: v.nullish(v.boolean()),
  pipelinePolicies: v.nullish(v.array(v.unknown())),
});

/** A policy is read in one shape and written in another. */
export async function editPolicy(
  api: ApiConnection,
  path: string,
  changes: Changes<PolicySettings>,
): Promise<void> {
  const policy = await api.json({ what: 'Reading the signing policy', path }, POLICY);
  if (hidesRules(policy) && changes.trustedBuildSystemVerification !== null) {
    throw new SignstepError(
      'unavailable',
      "The service does not show all of this policy's build system rules, so an edit would clear them.",
      { hint: 'Edit the policy on the SignPath site.' },
    );
  }
  const { approvers: approverIds, numberOfRequiredApprovals } = policy;
  // The route takes no approval with a count of 0.
  const hasApproval = numberOfRequiredApprovals > 0 || changes.approval;
  const current = {
    name: policy.name,
    slug: policy.slug,
    description: policy.description,
    purpose: policy.purpose,
    certificateSlug: changes.certificateSlug ?? (await readCertificateSlug(api, path)),
    submitterIds: policy.submitters,
    approval: hasApproval ? { approverIds, numberOfRequiredApprovals } : undefined,
    trustedBuildSystemVerification: policy.trustedBuildSystemVerification,
    disableMalwareScanning: policy.disableMalwareScanning,
  };
  await postEdit(api, 'signing policy', path, current, changes);
}

/** Whether the older members tell of a rule whose settings the answer lacks. */
function hidesRules(policy: v.InferOutput<typeof POLICY>): boolean {
  const shown = policy.trustedBuildSystemVerification;
  return (
    (policy.verifiesTrustedBuildSystem === true && !shown) ||
    (policy.verifiesOriginPolicy === true && !shown?.originPolicyVerification) ||
    ((policy.pipelinePolicies ?? []).length > 0 && !shown?.pipelinePolicyVerification)
  );
}

/** The policy itself holds only a link to its certificate. */
async function readCertificateSlug(api: ApiConnection, policy: string): Promise<string> {
  const call = { what: "Reading the policy's certificate", path: `${policy}/Certificate` };
  return (await api.json(call, v.object({ slug: v.string() }))).slug;
}
