export const LAST_SEED = 2 ** 32 - 1;

/** Gives a whole number from 0 up to, and not including, `bound`. */
export type Random = (bound: number) => number;

/** The sfc32 generator. Deal numbers depend on every detail of it, so it can never change. */
export function seededRandom(seed: number): Random {
  let a = 0x9e3779b9;
  let b = seed;
  let c = 0x243f6a88;
  let counter = 1;
  const next = (): number => {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 0;
  };
  // Neighbouring seeds start alike; a few rounds take them apart.
  for (let round = 0; round < 20; round++) next();

  return (bound) => {
    // Drawing again above the last whole multiple keeps every result equally likely.
    const limit = 2 ** 32 - (2 ** 32 % bound);
    let value = next();
    while (value >= limit) value = next();
    return value % bound;
  };
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const pick = random(last + 1);
    [result[last], result[pick]] = [result[pick], result[last]];
  }
  return result;
}
