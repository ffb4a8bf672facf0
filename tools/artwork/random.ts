import { createHash } from 'node:crypto';

/** Gives the next number between two bounds. */
export type Random = (min: number, max: number) => number;

/** Smooth noise from about -1 to 1, with one bump to a unit. */
export type Noise = (x: number, y: number) => number;

export function seeded(seed: string): Random {
  let state = createHash('sha256').update(seed).digest().readInt32LE() || 1;
  return (min, max) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return min + ((state >>> 0) / 2 ** 32) * (max - min);
  };
}

export function noiseFrom(random: Random): Noise {
  const slopes = Float32Array.from({ length: 2 * 256 * 256 }, () => random(-2, 2));
  const corner = (column: number, row: number, dx: number, dy: number): number => {
    const index = 2 * (((row & 255) << 8) | (column & 255));
    return (slopes[index] ?? 0) * dx + (slopes[index + 1] ?? 0) * dy;
  };
  return (x, y) => {
    const column = Math.floor(x);
    const row = Math.floor(y);
    const dx = x - column;
    const dy = y - row;
    const u = dx * dx * (3 - 2 * dx);
    const v = dy * dy * (3 - 2 * dy);
    const upper = corner(column, row, dx, dy) * (1 - u) + corner(column + 1, row, dx - 1, dy) * u;
    const lower =
      corner(column, row + 1, dx, dy - 1) * (1 - u) + corner(column + 1, row + 1, dx - 1, dy - 1) * u;
    return upper * (1 - v) + lower * v;
  };
}
