class BudgetSpent extends Error {}

/**
 * Bounds the work of one check, since nested wildcards multiply. It counts steps rather than
 * time, so that every machine gives the same answer. A step is about one character compared.
 */
export class Budget {
  #steps = 200_000_000;

  spend(steps: number): void {
    this.#steps -= steps;
    if (this.#steps < 0) throw new BudgetSpent();
  }
}

/** The steps that it takes to visit one file or folder and keep a note of it. */
export const VISIT = 40;

/** Undefined if `work` uses up its budget. */
export function withinBudget<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof BudgetSpent) return undefined;
    throw error;
  }
}
