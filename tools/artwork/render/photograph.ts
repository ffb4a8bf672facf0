import sharp from 'sharp';
import { CHANNELS, channels, rgb } from '../color.ts';
import type { Piece } from '../piece.ts';
import { type Noise, noiseFrom, seeded } from '../random.ts';
import { at, blur, eachPixel, type Field, fieldOf, sample } from './field.ts';
import { GAMMA } from './raster.ts';
import { layOut, type Scene, SCENE_MARGIN } from './scene.ts';

const PICTURE = { left: 0, top: 0, width: 1200, height: 1500 };
const FILL = 0.82;
/** The sample shop's --stone. */
const STONE = '#dcd8d0';
const BACKDROP = rgb((channel) => (channels(STONE)[channel] / 255) ** GAMMA);

/** A JPEG of the garment on the backdrop. The same seed gives the same folds. */
export async function photograph(pieces: Piece[], seed: string): Promise<Buffer> {
  const random = seeded(seed);
  const noise = noiseFrom(random);
  const scene = await layOut(pieces, random, noise);
  const { width, height } = PICTURE;
  return sharp(expose(scene, noise), { raw: { width, height, channels: 3 } })
    .sharpen({ sigma: 0.8, m1: 0.4, m2: 0.8 })
    .jpeg({ quality: 80, mozjpeg: true })
    .toBuffer();
}

function expose(scene: Scene, noise: Noise): Uint8ClampedArray {
  const { left, top, width, height } = scene.cover;
  const zoom =
    FILL * Math.min(PICTURE.width / (width - 2 * SCENE_MARGIN), PICTURE.height / (height - 2 * SCENE_MARGIN));
  const shadow = shadowOf(scene.cover);
  const folds = blur(scene.folds, 4);
  const bytes = new Uint8ClampedArray(PICTURE.width * PICTURE.height * 3);

  eachPixel(PICTURE, (column, row, index) => {
    const flatX = left + width / 2 + (column - PICTURE.width / 2) / zoom;
    const flatY = top + height / 2 + (row - PICTURE.height / 2) / zoom;
    // Edges and prints bend over the folds, and no two halves lie quite alike.
    const rise = sample(folds, flatX, flatY);
    const x = flatX + rise * 0.32 + 7 * noise(flatX / 430, flatY / 390);
    const y = flatY + rise * 0.42 + 7 * noise(flatX / 410 + 70, flatY / 450);

    const falloff = 1.1 - 0.14 * (column / PICTURE.width) - 0.2 * (row / PICTURE.height);
    const backdrop = (1 - sample(scene.cover, x, y)) * (1 - sample(shadow, x, y));
    for (const channel of CHANNELS) {
      const value =
        softenWhites(sample(scene.colors[channel], x, y) * falloff) + backdrop * BACKDROP[channel];
      bytes[index * 3 + channel] = 255 * Math.max(0, value) ** (1 / GAMMA);
    }
  });
  return bytes;
}

function shadowOf(cover: Field): Field {
  const contact = blur(cover, 3);
  const soft = blur(cover, 15);
  return fieldOf(cover, (x, y) => 0.42 * at(contact, x - 1, y - 3) + 0.42 * at(soft, x - 6, y - 11));
}

/** Keeps the folds of white cloth from burning out. */
function softenWhites(value: number): number {
  return value < 0.75 ? value : 0.75 + 0.25 * Math.tanh((value - 0.75) * 4);
}
