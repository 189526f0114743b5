export type Environment = Readonly<Record<string, string | undefined>>;

/** What a CI system's variables say of a run. */
export interface RunFacts {
  repositoryUrl: string | undefined;
  /** A short name such as `owner/name`. By default it is the path of `repositoryUrl`. */
  repository?: string | undefined;
  /** In full, such as `refs/heads/main` or `refs/tags/v1.0`. */
  ref: string | undefined;
  /** The number of the pull request whose code is built. */
  pullRequest: string | undefined;
  commit: string | undefined;
  /** The pull request's own last commit, where `commit` is its merge. */
  headCommit?: string | undefined;
  /** It stays the same when a job is retried. */
  id: string | undefined;
  /** Undefined where the system does not count attempts. */
  attempt?: string | undefined;
  /** The job and step, by a name that they keep in each attempt. */
  step: string | undefined;
  /** The time of day at which the first attempt began. */
  startedAt?: number | undefined;
  buildUrl: string | undefined;
  /** Where the job checks the repository out, if not in the current folder. */
  workspace?: string | undefined;
  /** The file that defines the run, such as `.github/workflows/release.yml`. */
  workflowFile?: string | undefined;
  commitWebUrl?: string | undefined;
  isPublicRepository?: boolean | undefined;
  /** For an event that is one, whatever its ref. */
  isRelease?: boolean;
  isPullRequest?: boolean;
  isSelfHosted?: boolean;
  /** Whether the repository is a fork, which has none of its parent's secrets. */
  isFork?: boolean;
  /** Why this run would get no secrets, as a sentence. */
  whyNoSecrets?: string | undefined;
  /** Why the ref and the commit may not be those of the code at hand, as a sentence. */
  whyMisleading?: string | undefined;
}

export interface CiSystem {
  /** The variables that show that a job runs there. */
  markers: readonly string[];
  /** Gets no empty variables. */
  read(env: Environment): RunFacts;
}
