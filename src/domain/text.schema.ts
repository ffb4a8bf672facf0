import { z } from 'zod';

/** A schema for one line of text. Line breaks and other control characters become spaces. */
export function lineOfText(maxLength: number): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim())
    .max(maxLength, `must be at most ${maxLength} characters`);
}

export function requiredLine(maxLength: number): z.ZodString {
  return lineOfText(maxLength).min(1, 'is required');
}
