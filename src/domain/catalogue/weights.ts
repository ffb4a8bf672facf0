import { GRAMS_PER_OUNCE } from './limits.ts';

/**
 * Rounds down to whole grams, because shipping labels round a weight up to a tenth of an ounce. If this rounded
 * up, 8 oz would become 8.1 oz on the label and cost more postage.
 */
export function ouncesToGrams(ounces: number): number {
  return ounces > 0 ? Math.max(1, Math.floor(ounces * GRAMS_PER_OUNCE)) : 0;
}

/** To the nearest tenth, so that a weight typed in tenths of an ounce reads back as it was typed. */
export function gramsToOunces(grams: number): number {
  return Math.round((10 * grams) / GRAMS_PER_OUNCE) / 10;
}
