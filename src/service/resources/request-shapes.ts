/** What a request says both in a list and by itself. */
interface RequestFacts {
  signingRequestId: string;
  /** Only `Completed` is success. The service may add values. */
  status: string;
  projectId: string;
  projectSlug: string;
  projectName: string;
  signingPolicyId: string;
  signingPolicySlug: string;
  signingPolicyName: string;
  artifactConfigurationId: string;
  artifactConfigurationSlug: string;
  artifactConfigurationName: string;
  cancellationTimeoutInSeconds?: number | null;
  cancellationReason?: 'ManualRequest' | 'GarbageCollection' | 'Timeout' | null;
}

export interface SigningRequestSummary extends RequestFacts {
  certificateId: string;
  certificateSlug: string;
  certificateName: string;
  submittedAt: string;
  submittedById: string;
  submittedByName: string;
  submittedByIdentity?: string | null;
  signingRequestDetailsLink: string;
}

export interface SigningRequest extends RequestFacts {
  workflowStatus: string;
  isFinalStatus: boolean;
  malwareScanningStatus?: string | null;
  description?: string | null;
  parameters?: Record<string, string> | null;
  /** The request's page, which alone shows why it failed or was denied. */
  webLink: string;
  unsignedArtifactLink?: string | null;
  signedArtifactLink?: string | null;
  artifactDescriptionXmlLink?: string | null;
  /** Of a request that was resubmitted. */
  originalSigningRequestLink?: string | null;
  origin?: {
    repositoryData: {
      sourceControlManagementType: string;
      url: string;
      branchName: string;
      commitId: string;
      isPublicRepository?: boolean | null;
      webUrl?: string | null;
      commitWebUrl?: string | null;
    };
    buildData: {
      url?: string | null;
      buildSettingsFile?: { fileName: string; downloadLink: string } | null;
    };
  } | null;
}

export interface RequestFilter {
  projectSlug?: string | undefined;
  signingPolicySlug?: string | undefined;
  artifactConfigurationSlug?: string | undefined;
  certificateSlug?: string | undefined;
  /** One status, or any of several. */
  signingRequestStatus?: string | readonly string[] | undefined;
  /** A `Date`, or a time in ISO 8601, as is `submittedBefore`. */
  submittedAfter?: Date | string | undefined;
  submittedBefore?: Date | string | undefined;
}

/** A file to send, from the disk or from memory. */
export type ArtifactFile =
  { path: string; fileName?: string | undefined } | { content: Uint8Array; fileName: string };

export interface SavedArtifact {
  path: string;
  size: number;
  /** The service's name for the file. It is not safe to use as a path. */
  fileName: string | undefined;
}
