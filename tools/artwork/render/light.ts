import type { Material } from '../materials.ts';
import type { Noise } from '../random.ts';
import { at, blur, eachPixel, emptyField, type Field } from './field.ts';

export interface Lighting {
  /** Multiplies the cloth's colour. Level cloth gets 1, and so matches its swatch. */
  diffuse: Field;
  /** Adds to it. On black cloth this is most of what shows the folds. */
  sheen: Field;
}

/** One large soft lamp, above and to the left. */
const LAMP = { x: -0.48, y: -0.56, z: 0.675 };
const HALFWAY = { x: -0.262, y: -0.306, z: 0.915 };
const AMBIENT = 0.3;

export function light(height: Field, cover: Field, material: Material, noise: Noise): Lighting {
  const diffuse = emptyField(height);
  const sheen = emptyField(height);
  const nearby = blur(height, 7);

  eachPixel(height, (x, y, index) => {
    if (cover.values[index] === 0) return;
    const slopeX = (at(height, x + 1, y) - at(height, x - 1, y)) / 2;
    const slopeY = (at(height, x, y + 1) - at(height, x, y - 1)) / 2;
    const size = Math.sqrt(slopeX * slopeX + slopeY * slopeY + 1);
    const facing = Math.max(0, (LAMP.z - slopeX * LAMP.x - slopeY * LAMP.y) / size + 0.15) / (LAMP.z + 0.15);
    const glint = Math.max(0, (HALFWAY.z - slopeX * HALFWAY.x - slopeY * HALFWAY.y) / size);

    const prominence = Math.tanh((at(height, x, y) - at(nearby, x, y)) / 3);
    const exposure = 1 + prominence * (prominence < 0 ? 0.4 : 0.06);
    const texture = weave(material, noise, x, y);
    const faded = material.wear * Math.max(0, prominence);

    diffuse.values[index] = (AMBIENT + (1 - AMBIENT) * facing) * exposure * (1 + texture + faded * 0.5);
    sheen.values[index] =
      (material.gloss * glint ** material.polish + faded * 0.04) * exposure * (1 + 2 * texture);
  });
  return { diffuse, sheen };
}

function weave({ grain, slub, twill }: Material, noise: Noise, x: number, y: number): number {
  return (
    grain * 0.7 * noise(x / 2.1, y / 2.3) +
    slub * noise(x / 2.7, y / 17) +
    twill * Math.sin(x * 0.95 + y * 0.65)
  );
}
