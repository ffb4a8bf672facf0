import { z } from 'zod';
import { plainErrorMessage } from './error-messages.schema.ts';
import { invalid } from './refusal.ts';

/** Checks input against a schema, and refuses it with a complaint for each bad field. */
export function parse<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input, { error: plainErrorMessage });
  if (result.success) return result.data;
  throw invalid(
    result.error.issues
      .slice(0, 10)
      .map(({ path, message }) => [z.core.toDotPath(path).slice(0, 100) || 'body', message]),
  );
}
