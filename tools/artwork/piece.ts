import type { Curve } from './curve.ts';
import type { Material } from './materials.ts';
import type { Random } from './random.ts';

/** A ridge in the cloth, or a furrow when its height is negative. */
export interface Fold {
  line: Curve;
  width: number;
  height: number;
  /** A seam that is sewn down keeps its depth to both ends, where a loose fold fades out. */
  isEven?: boolean;
}

/** Something on a piece: a print, a seam, a group of folds. */
export interface Mark {
  /** SVG in the colours that it has under flat light. */
  paint?: string;
  /** SVG in which white stands up and black sinks in. */
  relief?: string;
  folds?: (random: Random) => Fold[];
}

export interface Cloth {
  color: string;
  material: Material;
}

/** One panel or fitting. A garment is a list of them, from the table upwards. */
export interface Piece extends Cloth {
  outline: Curve;
  holes?: Curve[];
  /** How far in from its edge the piece keeps rising. */
  puff?: number;
  /** How far it stands off what is under it, which sets its shadow. */
  lift?: number;
  /** Whether it follows the folds of what is under it, as a patch pocket does. */
  isSewnOn?: boolean;
  marks?: Mark[];
}

export type View = 'front' | 'back';

export type Drawing = (color: string, view: View) => Piece[];
