import { setTimeout as delay } from 'node:timers/promises';
import { callTo, compared, MINUTE, SECOND } from './rows.js';

/** The steps mostly sleep, so they all run at once. */
export async function polling(harness, fixtures) {
  const result = await fixtures.zip(1, 1000);
  const times = Array.from({ length: 24 }, (_, index) => 2000 + (index * 118_000) / 23);
  const lagsOf = (client, offset) =>
    Promise.all(
      times.map(async (signingMs, index) => {
        await delay(offset + index * SECOND);
        const run = await client({ result, signingMs });
        return callTo(run, 'SignedArtifact') - run.completedAt;
      }),
    );
  const [ours, peer, long] = await Promise.all([
    lagsOf(harness.ours, 0),
    harness.peer && lagsOf(harness.peer, SECOND / 2),
    harness.ours({ result, signingMs: 4.5 * MINUTE }),
  ]);

  const mean = (lags) => lags && lags.reduce((total, lag) => total + lag) / lags.length;
  const worst = Math.max(...ours.map((lag, index) => lag / Math.max(1500, times[index] / 10)));
  const polls = long.calls
    .filter(({ route }) => route === 'Status')
    .map(({ at }) => at - long.calls[0].at);
  const within = (from, length) => polls.filter((at) => at >= from && at < from + length).length;
  const counts = [
    within(0, 12 * SECOND),
    within(0, MINUTE),
    Math.max(...polls.filter((at) => at >= 3 * MINUTE).map((at) => within(at, MINUTE))),
  ];
  return [
    compared(
      'Mean lag from Completed to the download, signings of 2 to 120 s',
      "a fifth of the peer's",
      [mean(ours), mean(peer)],
      ['peer', 0.2],
    ),
    [
      'Worst such lag',
      '1.5 s, or a tenth of the wait',
      `${Math.round(worst * 100)}% of that`,
      worst <= 1,
    ],
    [
      'Status calls in the first 12 s, in the first minute, and a minute after the third',
      '20, 40, 5',
      counts.join(', '),
      [20, 40, 5].every((most, index) => counts[index] <= most),
    ],
  ];
}
