import { existsSync } from 'node:fs';
import { systemCode } from '../../base/errors.js';

const LOOK_MS = 500;

/**
 * Notices the end of a job whose post step never ran: the runner has emptied its temporary folder,
 * or the process that ran the setup step is gone. GitHub's runner has one such process for each job.
 * Start it once the setup step has ended.
 */
export function watchForJobEnd(
  { folder, runnerPid }: { folder: string; runnerPid: number },
  onEnd: (reason: string) => void,
): void {
  // A parent that ended together with the step was only a wrapper, such as a shell.
  let outlivedStep = false;
  setInterval(() => {
    if (!existsSync(folder)) onEnd('its folder was removed');
    else if (isRunning(runnerPid)) outlivedStep = true;
    else if (outlivedStep) onEnd('the process that ran the setup step had ended');
  }, LOOK_MS).unref();
}

function isRunning(pid: number): boolean {
  try {
    // In a container the parent is out of sight, and its id is 0.
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return systemCode(error) === 'EPERM';
  }
}
