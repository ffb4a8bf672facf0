import { documentAt } from './documents.ts';
import { decode, UnreadableDocument, type Envelope } from './format.ts';

export type Inspected =
  | ({ state: 'sound' } & Envelope<unknown>)
  | { state: 'damaged' | 'missing' | 'newer' | 'unknown' };

/**
 * Decodes the text that is stored under a key, or says why it cannot be decoded. "unknown" means that the key
 * belongs to no kind of document that this version of the shop knows.
 */
export function inspect(key: string, text: string | null | undefined): Inspected {
  const doc = documentAt(key);
  if (text === null || text === undefined) return { state: 'missing' };
  if (!doc) return { state: 'unknown' };
  try {
    return { state: 'sound', ...decode(doc, text) };
  } catch (error) {
    if (!(error instanceof UnreadableDocument)) throw error;
    return { state: error.fault };
  }
}
