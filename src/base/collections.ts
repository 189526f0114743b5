export function sum<T>(items: readonly T[], amount: (item: T) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

export function sumSizes(files: readonly { size: number }[]): number {
  return sum(files, ({ size }) => size);
}

export function groupBy<T>(items: readonly T[], key: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) getOrInsert(groups, key(item), () => []).push(item);
  return groups;
}

type MapLike<K, V> = Pick<Map<K, V>, 'get' | 'has'> & { set(key: K, value: V): unknown };

/** Returns the value that a map has for `key`. One that it lacks is made, and kept. */
export function getOrInsert<K, V>(map: MapLike<K, V>, key: K, make: () => NoInfer<V>): V {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as V;
}

/** Does `work` at the first call, and gives every call its result. */
export function once<T>(work: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () => {
    result ??= work();
    return result;
  };
}

/** Does `work` once for each key. One that has failed is done again when it is next asked for. */
export function memoize<T, Rest extends unknown[]>(
  work: (key: string, ...rest: Rest) => Promise<T>,
): (key: string, ...rest: Rest) => Promise<T> {
  const results = new Map<string, Promise<T>>();
  return (key, ...rest) =>
    getOrInsert(results, key, () => {
      const result = work(key, ...rest);
      result.catch(() => results.delete(key));
      return result;
    });
}

/**
 * Maps `items` with at most `limit` at work. The first failure aborts the signal that `work` gets
 * and starts nothing new; it is thrown once all that was running has settled.
 */
export async function mapConcurrently<T, R>(
  items: readonly T[],
  limit: number,
  work: (item: T, index: number, siblingFailed: AbortSignal) => Promise<R>,
): Promise<R[]> {
  const results: R[] = [];
  const failures: unknown[] = [];
  const controller = new AbortController();
  const queue = items.entries();

  async function runWorker(): Promise<void> {
    for (const [index, item] of queue) {
      if (failures.length > 0) return;
      try {
        results[index] = await work(item, index, controller.signal);
      } catch (error) {
        failures.push(error);
        controller.abort();
      }
    }
  }

  await Promise.all(Array.from({ length: Math.min(limit, items.length) }, runWorker));
  if (failures.length > 0) throw failures[0];
  return results;
}

/** Returns a function that waits until a key is free, and gives the means to free it again. */
export function createKeyedMutex(): (key: string) => Promise<() => void> {
  const turns = new Map<string, Promise<void>>();
  return async (key) => {
    const earlier = turns.get(key);
    let end = (): void => undefined;
    turns.set(
      key,
      new Promise((resolve) => {
        end = resolve;
      }),
    );
    await earlier;
    return end;
  };
}

/**
 * Returns the index of the last item that starts at or before `position`, among items in that
 * order.
 */
export function findLastStartingBy(items: readonly { start: number }[], position: number): number {
  let low = 0;
  let high = items.length;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if ((items[middle]?.start ?? 0) <= position) low = middle;
    else high = middle;
  }
  return low;
}
