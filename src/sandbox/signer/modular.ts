/** The x for which `value * x` is 1 modulo `modulus`, by the extended Euclidean algorithm. */
export function inverse(value: bigint, modulus: bigint): bigint {
  let previous = { remainder: modulus, factor: 0n };
  let current = { remainder: value % modulus, factor: 1n };
  while (current.remainder > 0n) {
    const quotient = previous.remainder / current.remainder;
    const next = {
      remainder: previous.remainder - quotient * current.remainder,
      factor: previous.factor - quotient * current.factor,
    };
    previous = current;
    current = next;
  }
  return (previous.factor + modulus) % modulus;
}
