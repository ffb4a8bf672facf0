import { CHALK, darker, INK } from '../color.ts';
import { box, type Curve, oval, type Point, ribbon } from '../curve.ts';
import { BRAND } from '../lettering/brand.ts';
import { lettering } from '../lettering/lettering.ts';
import { JERSEY, METAL, PLASTIC, WEBBING } from '../materials.ts';
import type { Mark, Piece } from '../piece.ts';
import { fill, stroke } from './seams.ts';

export const NICKEL = '#98968f';
export const BRASS = '#96773c';
export const GUNMETAL = '#46464a';

export function zip(line: Curve, tape: string, metal: string): Piece {
  const teeth = (color: string): string => stroke(line, color, 10, 'stroke-dasharray="3.2 2.2"');
  return {
    outline: ribbon(line, 19),
    color: darker(tape, 0.35),
    material: WEBBING,
    puff: 2,
    lift: 1,
    isSewnOn: true,
    marks: [{ paint: teeth(metal) + stroke(line, darker(metal, 0.25), 3), relief: teeth('#fff') }],
  };
}

export function zipPull([x, y]: Point, color: string): Piece[] {
  const metal = { color, material: METAL, puff: 3 };
  return [
    { ...metal, outline: box(x, y, 20, 26, 7) },
    { ...metal, outline: box(x + 1, y + 28, 15, 50, 5), holes: [box(x + 1, y + 42, 7, 11)] },
  ];
}

/** A shank button, snap or rivet. */
export function stud([x, y]: Point, radius: number, color: string): Piece {
  const ring = oval(x, y, radius * 0.6);
  return {
    outline: oval(x, y, radius),
    color,
    material: METAL,
    puff: radius / 3,
    lift: 2,
    marks: [{ relief: stroke(ring, '#000', 2), paint: stroke(ring, '#00000030', 2) }],
  };
}

export function eyelet([x, y]: Point, rim: string): Mark {
  const ring = oval(x, y, 7);
  return { paint: fill(ring, '#0c0c0c') + stroke(ring, rim, 5), relief: stroke(ring, '#fff', 6) };
}

/** A drawcord, tipped with metal at the end of its line. */
export function cord(line: Curve, color: string): Piece[] {
  const [x, y] = line.at(-1) ?? [0, 0];
  return [
    { outline: ribbon(line, 12), color, material: WEBBING, puff: 4, lift: 4 },
    { outline: box(x, y + 12, 10, 32, 4), color: NICKEL, material: METAL, puff: 3 },
  ];
}

export function strap(line: Curve, width: number, color: string, marks: Mark[] = []): Piece {
  return { outline: ribbon(line, width), color, material: WEBBING, puff: 3, lift: 4, marks };
}

/** A side-release buckle on an upright strap. */
export function buckle([x, y]: Point): Piece[] {
  const plastic = { color: INK, material: PLASTIC, puff: 4 };
  return [
    { ...plastic, outline: box(x, y - 38, 58, 44, 8), holes: [box(x, y - 45, 42, 9)] },
    {
      ...plastic,
      outline: box(x, y + 18, 64, 78, 13),
      holes: [box(x, y + 44, 42, 8), oval(x - 22, y + 6, 5, 16), oval(x + 22, y + 6, 5, 16)],
    },
  ];
}

export function slider([x, y]: Point): Piece {
  return {
    outline: box(x, y, 58, 62, 9),
    holes: [box(x, y - 14, 40, 12), box(x, y + 10, 40, 12)],
    color: INK,
    material: PLASTIC,
    puff: 3,
  };
}

export function wovenLabel([x, y]: Point, width: number, color = CHALK, ink = INK): Piece {
  return {
    outline: box(x, y, width, width * 0.62, 2),
    color,
    material: JERSEY,
    puff: 2,
    lift: 1,
    isSewnOn: true,
    marks: [{ paint: lettering(BRAND.monogram, { x, y, size: width * 0.28, color: ink }) }],
  };
}
