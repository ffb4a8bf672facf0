import { stations } from '../curve.ts';
import type { Fold, Piece } from '../piece.ts';
import type { Noise, Random } from '../random.ts';
import { at, blur, emptyField, fieldOf, type Field } from './field.ts';

const DEFAULT_PUFF = 6;

/** The height of a piece's folds and dents. */
export function drape(piece: Piece, cover: Field, random: Random, noise: Noise): Field {
  const ridges = emptyField(cover);
  for (const mark of piece.marks ?? []) {
    for (const fold of mark.folds?.(random) ?? []) raise(ridges, fold, noise);
  }

  const { crumple } = piece.material;
  const depth = piece.isSewnOn ? crumple / 2 : crumple;
  const origin = random(0, 9000);
  return fieldOf(cover, (x, y) => at(ridges, x, y) + depth * dents(noise, x + origin, y));
}

/** The height of a piece's body: a tight roll at its edge, then a slower rise to its middle. */
export function volume({ puff = DEFAULT_PUFF }: Piece, cover: Field): Field {
  const rollRadius = 1 + puff / 6;
  const roll = blur(cover, rollRadius);
  const rise = blur(cover, puff);
  return fieldOf(
    cover,
    (x, y) => -2.4 * rollRadius * (1 - at(roll, x, y)) ** 2 - 2.1 * puff * (1 - at(rise, x, y)) ** 2,
  );
}

/** Creases run along the zero lines of stretched noise, and come and go in patches. */
function dents(noise: Noise, x: number, y: number): number {
  const swell = noise(x / 130, y / 210);
  const patch = noise(x / 170 + 40, y / 150);
  const falling = noise((x + y * 0.6) / 58 + swell * 0.5, (y - x * 0.6) / 190);
  const rising = noise((x - y * 0.9) / 64 + swell * 0.5, (y + x * 0.9) / 210 + 90);
  const crease = patch > 0 ? falling : rising;
  return swell * 7 - 9 * Math.min(patch * patch, 0.3) * (Math.sqrt(crease * crease + 0.015) - 0.35);
}

/** Adds a fold as a row of overlapping bumps, which stays smooth however the line bends. */
function raise(field: Field, { line, width, height, isEven }: Fold, noise: Noise): void {
  const spacing = Math.max(1, width / 4);
  for (const { x, y, t } of stations(line, spacing)) {
    const taper = isEven ? 1 : Math.sin(Math.PI * t);
    const wander = noise(x / 70, y / 70);
    const radius = (width / 2) * (0.55 + 0.45 * taper) * (1 + 0.22 * wander);
    const peak = (height * taper * spacing) / (radius * Math.sqrt(2 * Math.PI));
    bump(field, x, y, radius, peak);
  }
}

function bump(field: Field, x: number, y: number, radius: number, peak: number): void {
  const { left, top, width, height, values } = field;
  const bell = (distance: number): number => Math.exp(-((distance / radius) ** 2) / 2);
  const reach = radius * 3.6;
  const firstColumn = Math.max(0, Math.ceil(x - left - reach));
  const columns = Math.max(0, Math.min(width, Math.ceil(x - left + reach)) - firstColumn);
  const profile = new Float32Array(columns).map((_, step) => bell(left + firstColumn + step - x));
  for (let row = Math.max(0, Math.ceil(y - top - reach)); row < Math.min(height, y - top + reach); row++) {
    const scale = peak * bell(top + row - y);
    for (let step = 0, index = row * width + firstColumn; step < columns; step++, index++) {
      values[index] = (values[index] ?? 0) + scale * (profile[step] ?? 0);
    }
  }
}
