export type LogLevel = 'debug' | 'info' | 'notice' | 'warning' | 'error';

export type Stage = 'prepare' | 'submit' | 'wait' | 'download' | 'verify' | 'place' | 'upload';

/** What the core has to say. It prints nothing itself. */
export type SignstepEvent =
  | { type: 'log'; level: LogLevel; message: string }
  /** A stage has ended. With several requests, a stage is reported once for each. */
  | { type: 'stage'; stage: Stage; startedAt: number; endedAt: number }
  | {
      type: 'progress';
      direction: 'upload' | 'download';
      name: string;
      bytes: number;
      totalBytes: number | undefined;
    }
  /** A signing request is known. `index` is its place among the requests of this call. */
  | {
      type: 'request';
      index: number;
      id: string;
      webLink: string | undefined;
      downloadUrl: string;
      /** Whether it is to be cancelled if this process gives up on it. */
      cancelIfAbandoned: boolean;
      /** Whether an earlier attempt of the workflow run made it. */
      reused: boolean;
    }
  | {
      type: 'status';
      id: string;
      status: string;
      workflowStatus: string | undefined;
      final: boolean;
    }
  /** A scratch folder was made. It is removed at the end, unless the process is killed. */
  | { type: 'scratch'; path: string };
