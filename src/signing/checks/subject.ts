import type { Inspector, Upload } from '../../configuration/index.js';
import type { Submission } from '../../service/index.js';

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
}

/** The signing that is to be checked. */
export interface Subject {
  submission: Submission;
  provenance: Provenance;
  /** Undefined where the files are not at hand. */
  load: Load | undefined;
  /** A resubmitted request keeps its origin, artifact configuration and parameters. */
  isResubmit: boolean;
  /** Whether the service is a sandbox that was started for this signing. */
  isSandbox: boolean;
  /** The text of `artifact-configuration-file`. */
  configurationXml: string | undefined;
  inspector: Inspector;
  /** True for `mode: check`. The checks beside a signing keep to what bears on that signing. */
  isThorough: boolean;
}

export interface Load {
  requests: number;
  /** The size of the files, unpacked. */
  bytes: number;
  /** The size of what is sent, where that can be known in the time there is. */
  sentBytes(): Promise<number | undefined>;
  /** One for each request. */
  uploads(inspector: Inspector): Promise<Upload[]>;
}
