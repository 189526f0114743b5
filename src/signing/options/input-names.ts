// Tells base/spelling.ts the names of the inputs in the table. It has types only.
import type { OptionName } from './table.js';

type KebabCase<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KebabCase<Rest>}`
  : '';

declare module '../../base/spelling.js' {
  interface Inputs extends Record<KebabCase<OptionName>, true> {
    mode: true;
  }
}
