/** The mark on the back neck of a tee, in inches. */
export const NECK_MARK = { width: 1, belowCollar: 1, letterHeight: 0.75, spacing: 0.25 };

export const NECK_MARK_LABELS: Record<keyof typeof NECK_MARK, string> = {
  width: 'Mark width',
  belowCollar: 'Below the collar',
  letterHeight: 'Letter height',
  spacing: 'Letter spacing',
};

/** The letters share equally what the spaces leave of the mark's width. */
export function letterWidth(letterCount: number): number {
  return (NECK_MARK.width - NECK_MARK.spacing * (letterCount - 1)) / letterCount;
}
