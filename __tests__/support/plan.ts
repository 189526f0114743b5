import { makePlan } from '../../src/signing/options/plan.js';
import { GivenOptions } from '../../src/signing/options/read.js';

const camelCase = (name) => name.replace(/-(.)/g, (_, first) => first.toUpperCase());

/** The plan for a step's inputs. */
export function planStep(inputs, host) {
  const raw = Object.entries(inputs).map(([name, value]) => [camelCase(name), value]);
  return makePlan(new GivenOptions(Object.fromEntries(raw), 'action'), host);
}
