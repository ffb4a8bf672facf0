import sharp from 'sharp';
import { rgb, type Rgb } from '../color.ts';
import { pathData } from '../curve.ts';
import type { Piece } from '../piece.ts';
import { emptyField, type Field, type Frame } from './field.ts';

/** A piece as it is cut, before it is shaped or lit. Every field runs from 0 to 1. */
export interface Flat {
  cover: Field;
  /** Level cloth is 0.5. */
  relief: Field;
  /** In linear light. */
  colors: Rgb<Field>;
}

export const GAMMA = 2.2;

const LEVELS = Float32Array.from({ length: 256 }, (_, byte) => byte / 255);
const LINEAR_LEVELS = LEVELS.map((level) => level ** GAMMA);

export async function rasterise(piece: Piece, frame: Frame): Promise<Flat> {
  const { outline, holes = [], marks = [], color } = piece;
  const shape = [outline, ...holes].map((line) => `${pathData(line)}Z`).join('');
  const cover = await pixels(frame, '#000', `<path d="${shape}" fill="#fff" fill-rule="evenodd"/>`);
  const relief = await pixels(frame, '#808080', marks.map((mark) => mark.relief).join(''));
  const paint = await pixels(frame, color, marks.map((mark) => mark.paint).join(''));
  return {
    cover: channel(frame, cover, 0, LEVELS),
    relief: channel(frame, relief, 0, LEVELS),
    colors: rgb((index) => channel(frame, paint, index, LINEAR_LEVELS)),
  };
}

function pixels({ left, top, width, height }: Frame, ground: string, content: string): Promise<Buffer> {
  const size = `width="${width}" height="${height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="${ground}"/>
    <g transform="translate(${-left} ${-top})">${content}</g></svg>`;
  return sharp(Buffer.from(svg)).ensureAlpha().raw().toBuffer();
}

function channel(frame: Frame, rgba: Buffer, offset: number, levels: Float32Array): Field {
  const field = emptyField(frame);
  for (let index = 0; index < field.values.length; index++) {
    field.values[index] = levels[rgba[index * 4 + offset] ?? 0] ?? 0;
  }
  return field;
}
