import { CHANNELS, rgb, type Rgb } from '../color.ts';
import type { Piece } from '../piece.ts';
import type { Noise, Random } from '../random.ts';
import { at, blur, eachPixel, emptyField, fieldOf, frameAround, put, type Field } from './field.ts';
import { light } from './light.ts';
import { rasterise } from './raster.ts';
import { drape, volume } from './surface.ts';

/** A lit garment with nothing behind it. */
export interface Scene {
  cover: Field;
  /** In linear light, and already multiplied by the cover. */
  colors: Rgb<Field>;
  height: Field;
  /** The part of the height that comes from folds. */
  folds: Field;
}

/** Room around the garment for its shadow. */
export const SCENE_MARGIN = 80;

const DEFAULT_LIFT = 3;
const FITTING_PUFF = 8;
const RELIEF_DEPTH = 7;

export async function layOut(pieces: Piece[], random: Random, noise: Noise): Promise<Scene> {
  const frame = frameAround(
    pieces.flatMap(({ outline }) => outline),
    SCENE_MARGIN,
  );
  const scene = {
    cover: emptyField(frame),
    colors: rgb(() => emptyField(frame)),
    height: emptyField(frame),
    folds: emptyField(frame),
  };
  for (const piece of pieces) await lay(scene, piece, random, noise);
  return scene;
}

async function lay(scene: Scene, piece: Piece, random: Random, noise: Noise): Promise<void> {
  const { lift = DEFAULT_LIFT, puff = 0, isSewnOn } = piece;
  const frame = frameAround(piece.outline, 12 + Math.max(lift * 4, puff));
  const flat = await rasterise(piece, frame);

  const folds = drape(piece, flat.cover, random, noise);
  const body = volume(piece, flat.cover);
  const relief = blur(flat.relief, 1);
  const ground = isSewnOn
    ? blur(
        fieldOf(frame, (x, y) => at(scene.height, x, y)),
        2,
      )
    : emptyField(frame);
  const height = fieldOf(
    frame,
    (x, y) => at(ground, x, y) + at(body, x, y) + at(folds, x, y) + (at(relief, x, y) - 0.5) * RELIEF_DEPTH,
  );
  const { diffuse, sheen } = light(height, flat.cover, piece.material, noise);
  const shadow = blur(flat.cover, lift);
  const shadowX = Math.round(lift * 0.4);
  const shadowY = Math.round(lift * 0.7);

  eachPixel(frame, (x, y) => {
    const cover = at(flat.cover, x, y);
    const shade = lift > 0 ? 0.68 * at(shadow, x - shadowX, y - shadowY) : 0;
    if (cover + shade < 0.001) return;
    const cast = (field: Field, value: number, dimming = 1): void =>
      put(field, x, y, at(field, x, y) * dimming * (1 - cover) + value * cover);

    for (const channel of CHANNELS) {
      const color = at(flat.colors[channel], x, y);
      cast(scene.colors[channel], color * at(diffuse, x, y) + at(sheen, x, y), 1 - shade);
    }
    cast(scene.cover, 1);
    cast(scene.height, at(height, x, y));
    // Cords and fittings have no folds of their own, and must bend with the cloth under them.
    if (!isSewnOn && puff > FITTING_PUFF) cast(scene.folds, at(folds, x, y));
  });
}
