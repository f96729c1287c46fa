import type { Random } from './context.ts';

/** A repeatable stream for bots, animations and simulations. A real draw never uses it. */
export function seededRandom(seed: number): Random {
  let counter = seed | 0;
  return (below) => {
    // A Weyl sequence through the 32-bit finaliser of MurmurHash3.
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * below);
  };
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random(items.length)] as Item;
}
