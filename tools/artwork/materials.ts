/** How a surface takes the light. Each figure is a strength, where 0 is none. */
export interface Material {
  /** Speckle the size of a thread. */
  grain: number;
  /** Uneven yarn, which shows as short streaks. */
  slub: number;
  /** Diagonal lines in the weave. */
  twill: number;
  /** Small dents all over. */
  crumple: number;
  /** Dye rubbed off the high points. */
  wear: number;
  gloss: number;
  /** The higher, the smaller the highlights. */
  polish: number;
}

export const JERSEY: Material = {
  grain: 0.09,
  slub: 0.025,
  twill: 0,
  crumple: 1,
  wear: 0.1,
  gloss: 0.018,
  polish: 9,
};
export const FLEECE: Material = { ...JERSEY, grain: 0.12, crumple: 0.85, wear: 0.15 };
export const WOOL: Material = { ...JERSEY, grain: 0.16, slub: 0.1, crumple: 0.7 };
export const TWILL: Material = { ...JERSEY, twill: 0.05, crumple: 1.2, wear: 0.45 };
export const CANVAS: Material = { ...JERSEY, grain: 0.14, slub: 0.05, crumple: 1.35, wear: 0.5 };
export const DENIM: Material = { ...CANVAS, grain: 0.24, slub: 0.22, twill: 0.14, crumple: 0.8, wear: 0.8 };
export const NYLON: Material = { ...JERSEY, grain: 0.04, slub: 0, crumple: 1.5, gloss: 0.045, polish: 18 };
export const WEBBING: Material = { ...JERSEY, twill: 0.14, crumple: 0, gloss: 0.018 };
export const PLASTIC: Material = { ...NYLON, crumple: 0, wear: 0, gloss: 0.06 };
export const METAL: Material = { ...PLASTIC, gloss: 0.4, polish: 40 };
