import { build } from '../../sandbox/unsigned.js';

const made = new Map();

/** A program with a version resource. What follows its end tells it from its like. */
export function programOf(product, version = '1.2.3', mark = '') {
  const script = `OutFile built.out\nVIProductVersion 1.0.0.0\nVIAddVersionKey ProductName "${product}"\nVIAddVersionKey ProductVersion "${version}"\nSection\nSectionEnd`;
  if (!made.has(script)) made.set(script, build({ 'a.nsi': script }, 'makensis', ['a.nsi']));
  // Without its data, it is no installer.
  const whole = made.get(script);
  return Buffer.concat([
    whole.subarray(0, whole.indexOf('NullsoftInst') - 8),
    Buffer.from(mark.padEnd(32)),
  ]);
}
