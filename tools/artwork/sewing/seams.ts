import { isPale, mix } from '../color.ts';
import { offset, pathData, type Curve } from '../curve.ts';
import type { Mark } from '../piece.ts';
import { gathers } from './folds.ts';

export function stroke(line: Curve, color: string, width: number, attributes = ''): string {
  return `<path d="${pathData(line)}" fill="none" stroke="${color}" stroke-width="${width}" ${attributes}/>`;
}

export function fill(shape: Curve, color: string): string {
  return `<path d="${pathData(shape)}Z" fill="${color}"/>`;
}

/** Where two panels meet. */
export function seam(line: Curve): Mark {
  return {
    ...gathers(line, 20, 13, 0.75),
    paint: stroke(line, '#00000026', 1.4),
    relief: stroke(line, '#ffffff2a', 13) + stroke(line, '#000000b0', 2.6),
  };
}

export function stitching(line: Curve, thread: string): Mark {
  return {
    ...gathers(line, 12, 10, 0.45),
    paint: stroke(line, thread, 1.4, 'stroke-dasharray="5 2.6"'),
    relief: stroke(line, '#00000058', 2),
  };
}

export function twinStitching(line: Curve, thread: string): Mark[] {
  return [-3.5, 3.5].map((distance) => stitching(offset(line, distance), thread));
}

/** A seam that is stitched flat. */
export function felledSeam(line: Curve, thread: string): Mark[] {
  return [seam(line), ...twinStitching(offset(line, 8), thread)];
}

/** Matching thread, which still catches the light differently from the cloth. */
export function threadFor(color: string): string {
  return isPale(color) ? mix(color, '#000000', 0.14) : mix(color, '#ffffff', 0.1);
}
