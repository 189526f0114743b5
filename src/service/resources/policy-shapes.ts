import type { Named, Participant, Purpose } from './shapes.js';

export interface OriginRules {
  verifyOriginPolicy: boolean;
  allowedBranchNames?: readonly string[] | null;
  allowedBuildDefinitions?: readonly string[] | null;
}

/** A pipeline policy that a signing policy applies. */
export interface AppliedPipelinePolicy {
  id: string;
  name: string;
  slug: string;
  level: 'Log' | 'Enforce';
  type: 'Internal' | 'External';
  status: 'Active' | 'Inactive';
  link: string;
}

/** A signing policy as its project lists it. */
export interface PolicyInProject extends Named {
  status: 'Valid' | 'Inactive' | 'Invalid';
  purpose?: Purpose;
  submitters: Participant[];
  approvers: Participant[];
  /** 0 where no approval is needed. */
  numberOfRequiredApprovals: number;
  certificateLink: string;
  disableMalwareScanning: boolean;
  verifiesTrustedBuildSystem: boolean;
  verifiesOriginPolicy: boolean;
  pipelinePolicies: AppliedPipelinePolicy[];
}

export interface Policy extends PolicyInProject {
  trustedBuildSystemVerification?: {
    requireTrustedBuildSystem: boolean;
    originPolicyVerification?: OriginRules | null;
    pipelinePolicyVerification?: { pipelinePolicies: AppliedPipelinePolicy[] } | null;
  } | null;
}

/** A signing policy as it is written. */
export interface PolicySettings extends Named {
  certificateSlug: string;
  purpose?: Purpose;
  /** Of users or groups, as are `approverIds`. */
  submitterIds: readonly string[];
  /** Left out for a policy that needs no approval. */
  approval?: { approverIds: readonly string[]; numberOfRequiredApprovals: number };
  trustedBuildSystemVerification?: {
    requireTrustedBuildSystem: boolean;
    originPolicyVerification?: OriginRules;
    pipelinePolicyVerification?: {
      pipelinePolicies: readonly { pipelinePolicySlug: string; level: 'Log' | 'Enforce' }[];
    };
  };
  disableMalwareScanning: boolean;
}
