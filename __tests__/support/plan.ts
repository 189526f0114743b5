import { makePlan } from '../../src/signing/options/plan.js';
import { GivenOptions } from '../../src/signing/options/read.js';

const camelCase = (name) => name.replace(/-(.)/g, (_, first) => first.toUpperCase());

export function givenInputs(inputs) {
  const raw = Object.entries(inputs).map(([name, value]) => [camelCase(name), value]);
  return new GivenOptions(Object.fromEntries(raw), 'action');
}

/** The plan for a step's inputs. */
export const planStep = (inputs, host) => makePlan(givenInputs(inputs), host);
