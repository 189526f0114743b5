// A row is: what is measured, the target, the figures, and whether the target is met.
export const MB = 1e6;
export const MiB = 2 ** 20;
export const GiB = 2 ** 30;
export const SECOND = 1000;
export const MINUTE = 60_000;

export const time = (ms) =>
  ms < SECOND ? `${Math.round(ms)} ms` : `${(ms / SECOND).toFixed(2)} s`;
export const memory = (mib) => `${Math.round(mib)} MiB`;
export const size = (bytes) =>
  bytes < MB ? `${Math.round(bytes / 1000)} kB` : `${(bytes / MB).toFixed(1)} MB`;

export const callTo = (run, route) => run.calls.find((call) => call.route === route).at;

/** For measures whose rounds take half a minute or more. */
export const fewer = (rounds) => Math.ceil(rounds / 3);

/** Without the other figure there is no verdict. */
export function compared(what, target, [ours, other], [otherName, most], format = time) {
  if (other === undefined) return [what, target, format(ours), undefined];
  const ratio = ours / other;
  const figures = `${format(ours)}; ${otherName} ${format(other)}; ratio ${ratio.toFixed(2)}`;
  return [what, target, figures, ratio <= most];
}
