import { z } from 'zod';

/** Text that stays on one line, wherever it is put: control characters become spaces. */
export function lineOfText(maxLength: number): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim())
    .max(maxLength, `must be at most ${maxLength} characters`);
}

export function requiredLine(maxLength: number): z.ZodString {
  return lineOfText(maxLength).min(1, 'is required');
}
