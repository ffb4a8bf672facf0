import { curve, mirror, offset, shift, stations, type Curve } from '../curve.ts';
import type { Fold, Mark } from '../piece.ts';
import type { Random } from '../random.ts';

/** Folds along the given lines, each nudged so that no two pictures share them exactly. */
export function folds(lines: string[], width: number, height: number): Mark {
  return foldsAlong(lines.map(curve), width, height);
}

export function pairedFolds(lines: string[], width: number, height: number): Mark {
  const right = lines.map(curve);
  return foldsAlong([...right, ...right.map(mirror)], width, height);
}

/** Folds that cross a line at a slant, as those on a sleeve or a trouser leg do. */
export function bunching(spine: Curve, reach: number, spacing: number, height: number): Mark {
  return {
    folds: (random) =>
      stations(spine, spacing).flatMap(({ x, y, nx, ny }, index) => {
        const slant = Math.sign(x) * (index % 3 === 2 ? -random(0.1, 0.4) : random(0.45, 0.95));
        const slide = random(-0.45, 0.45) * reach;
        const line = arc(Math.atan2(ny, nx) + slant, reach * random(1, 1.6), random(-0.2, 0.2));
        const placed = shift(line, x + nx * slide, y + ny * slide + random(-0.3, 0.3) * spacing);
        return tucked(placed, reach * random(0.3, 0.52), height * random(0.3, 1.3), random);
      }),
  };
}

/** Short folds that run out of a seam on both sides, where cloth is drawn in to fit it. */
export function gathers(seam: Curve, reach: number, spacing: number, height: number): Mark {
  return {
    folds: (random) =>
      stations(seam, spacing).map(({ x, y, nx, ny }, index) => {
        const slide = random(-0.4, 0.4) * spacing;
        const line = arc(
          Math.atan2(ny, nx) + random(-0.25, 0.25),
          reach * random(0.4, 1.2),
          random(-0.1, 0.1),
        );
        return {
          line: shift(line, x + ny * slide, y - nx * slide),
          width: spacing * random(0.35, 0.75),
          height: height * random(0.3, 1.1) * (index % 2 ? 0.7 : -1),
        };
      }),
  };
}

/** A line pulled down into padding. */
export function quilting(line: Curve, width: number, depth: number): Mark {
  return {
    folds: () =>
      [1, 0.4, 0.14].map((share) => ({ line, width: width * share, height: -depth * share, isEven: true })),
  };
}

export function foldsAlong(lines: Curve[], width: number, height: number): Mark {
  return {
    folds: (random) =>
      lines.flatMap((line) => {
        const lean = random(-0.08, 0.08);
        const top = line[0]?.[1] ?? 0;
        const leaning: Curve = line.map(([x, y]) => [x + (y - top) * lean, y]);
        const nudged = shift(leaning, random(-10, 10), random(-14, 14));
        return tucked(nudged, width * random(0.75, 1.25), height * random(0.5, 1.2), random);
      }),
  };
}

/** Cloth leans as it rises, so a real fold has a soft side and a tight furrow on the other. */
function tucked(line: Curve, width: number, height: number, random: Random): Fold[] {
  const side = Math.sign(random(-1, 1));
  return [
    { line, width, height },
    { line: offset(line, side * width * 0.62), width: width * 0.42, height: -height * 0.42 },
  ];
}

/** A bowed line through the origin. */
function arc(angle: number, reach: number, bow: number): Curve {
  return Array.from({ length: 13 }, (_, step) => {
    const t = step / 6 - 1;
    const along = t * reach;
    const aside = t * t * bow * reach;
    return [
      Math.cos(angle) * along - Math.sin(angle) * aside,
      Math.sin(angle) * along + Math.cos(angle) * aside,
    ];
  });
}
