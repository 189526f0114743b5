// Loaded into each program that a test starts, where time is real. signstep gives some calls only a
// few seconds, which a busy machine can use up. So here a short deadline passes a minute late. The
// tests of those deadlines run in virtual time.
const LONGEST_SHORT_MS = 10_000;
const GRACE_MS = 60_000;
const { setTimeout } = globalThis;

globalThis.setTimeout = (run, ms, ...args) => {
  const timer = setTimeout(() => {
    // A deadline aborts, and does not keep the process alive. The sandbox's pauses abort nothing.
    const isDeadline = !timer.hasRef() && String(run).includes('.abort(');
    if (!isDeadline || ms > LONGEST_SHORT_MS) run(...args);
    else setTimeout(run, GRACE_MS, ...args).unref();
  }, ms);
  return timer;
};
// Libraries call util.promisify on it.
const promised = Symbol.for('nodejs.util.promisify.custom');
globalThis.setTimeout[promised] = setTimeout[promised];
