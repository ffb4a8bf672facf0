import { z } from 'zod';
import { redirectsSchema } from '../domain/content/content.schema.ts';
import { normalizeRedirects, type Redirects } from '../domain/publishing/redirects.ts';

// Parses the owner's redirects file. Used by the build and by the import command.

export const REDIRECTS_PATH = 'content/redirects.json';

export function parseRedirects(file: unknown): Redirects {
  const result = redirectsSchema.safeParse(file);
  if (!result.success) throw new Error(`${REDIRECTS_PATH} is not valid:\n${z.prettifyError(result.error)}`);
  return normalizeRedirects(result.data);
}
