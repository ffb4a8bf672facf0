/** The size and position of the monogram below the back collar of a T-shirt, in inches. */
export const NECK_MARK = { width: 1, belowCollar: 1, letterHeight: 0.75, spacing: 0.25 };

export const NECK_MARK_LABELS: Record<keyof typeof NECK_MARK, string> = {
  width: 'Mark width',
  belowCollar: 'Below the collar',
  letterHeight: 'Letter height',
  spacing: 'Letter spacing',
};

/**
 * The width of one letter in inches: the monogram's width, less the gaps, divided equally among the letters.
 */
export function letterWidth(letterCount: number): number {
  return (NECK_MARK.width - NECK_MARK.spacing * (letterCount - 1)) / letterCount;
}
