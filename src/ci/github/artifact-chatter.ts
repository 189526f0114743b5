// The toolkit prints a dozen lines for each artifact, and one for every block that it uploads.
import { AsyncLocalStorage } from 'node:async_hooks';

/** Workflow commands, such as masks and warnings, and the notice of a retry. */
const WORTH_PRINTING = /^(::|Attempt \d+ of \d+ failed)/;

const toolkitCalls = new AsyncLocalStorage<true>();
let isFiltering = false;

/** Runs `work`, and drops the routine lines that it prints. Other work prints as before. */
export function withoutChatter<T>(work: () => T): T {
  if (!isFiltering) startFiltering();
  isFiltering = true;
  return toolkitCalls.run(true, work);
}

function startFiltering(): void {
  // eslint-disable-next-line no-restricted-properties -- The toolkit writes there directly.
  const { stdout } = process;
  const write = stdout.write.bind(stdout) as (...args: unknown[]) => boolean;
  stdout.write = (...args: unknown[]): boolean => {
    const isChatter = toolkitCalls.getStore() && !WORTH_PRINTING.test(String(args[0]));
    return isChatter ? true : write(...args);
  };
}
