import { darker, isPale } from '../color.ts';
import { between, mirror, offset, stations, type Curve } from '../curve.ts';
import type { Cloth, Mark, Piece } from '../piece.ts';
import { gathers } from './folds.ts';
import { stitching, stroke, threadFor, twinStitching } from './seams.ts';

/** Knitted ribs from one line to another. */
export function ribs(from: Curve, to: Curve, pitch: number): Mark {
  const starts = stations(from, pitch);
  const ends = stations(to, 0.5);
  const lines = starts.map(({ x, y, t }): Curve => {
    const end = ends[Math.round(t * (ends.length - 1))] ?? { x, y };
    return [
      [x, y],
      [end.x, end.y],
    ];
  });
  return {
    paint: lines.map((line) => stroke(line, '#00000012', pitch * 0.35)).join(''),
    relief: lines.map((line) => stroke(line, '#00000070', pitch * 0.4)).join(''),
  };
}

/** A cuff, collar or hem in rib knit, from the line it is sewn on at to its free edge. */
export function ribBand(cloth: Cloth, sewn: Curve, edge: Curve): Piece {
  return {
    ...cloth,
    outline: between(sewn, edge),
    puff: 9,
    lift: 2,
    marks: [ribs(sewn, edge, 6.5), gathers(sewn, 60, 34, 2)],
  };
}

/** A band, and the same on the other side. */
export function ribBands(cloth: Cloth, sewn: Curve, edge: Curve): Piece[] {
  return [ribBand(cloth, sewn, edge), ribBand(cloth, mirror(sewn), mirror(edge))];
}

/** A pocket or flap, stitched round. Its outline runs clockwise. */
export function patch(
  cloth: Cloth,
  outline: Curve,
  marks: Mark[] = [],
  thread = threadFor(cloth.color),
): Piece {
  return {
    ...cloth,
    outline,
    puff: 4,
    lift: 2,
    isSewnOn: true,
    marks: [...twinStitching(offset(outline, 9), thread), ...marks],
  };
}

/** The inside of a garment, seen through its neck or waist. */
export function lining(cloth: Cloth, outline: Curve, marks: Mark[] = []): Piece {
  return { ...cloth, color: darker(cloth.color, isPale(cloth.color) ? 0.13 : 0.22), outline, lift: 0, marks };
}

/** A pocket's mouth, and the same on the other side. */
export function weltPockets(cloth: Cloth, mouth: Curve, width: number): Piece[] {
  return [mouth, mirror(mouth).toReversed()].map((line) => welt(cloth, line, width));
}

function welt(cloth: Cloth, mouth: Curve, width: number): Piece {
  return {
    ...cloth,
    outline: between(mouth, offset(mouth, width)),
    puff: 4,
    isSewnOn: true,
    marks: [
      stitching(offset(mouth, width - 5), threadFor(cloth.color)),
      { paint: stroke(mouth, '#000000a0', 5) },
    ],
  };
}
