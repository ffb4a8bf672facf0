// How a document is written down, and how one of an earlier format is brought up to date.
import { z } from 'zod';

/** A pure step from one format to the next. It parses what it needs of its input, and throws if that is not there. */
export type Upgrade = (older: unknown) => unknown;

/** Where a stored document lives, and what it must look like. */
export interface Doc<T> {
  key: string;
  /** Today's format, which is 1 + the number of upgrades. It must be strict, so that no field is ever dropped. */
  schema: z.ZodType<T>;
  /** The first takes format 1 to 2, the second 2 to 3, and so on. */
  upgrades?: readonly Upgrade[];
}

export const formatSchema = z.object({ format: z.int().positive() });

const envelopeSchema = z.object({
  /** Rises with each write. Etags are content hashes, so without it old content would get its old etag back. */
  revision: z.int(),
  /** The ids of the latest writes, by which a writer that lost its reply learns that it succeeded. */
  writes: z.array(z.string()),
  data: z.unknown(),
});

export interface Envelope<T> extends z.infer<typeof envelopeSchema> {
  data: T;
}

/** A document that exists and cannot be used. */
export class UnreadableDocument extends Error {
  override readonly name = 'UnreadableDocument';
  readonly fault: 'damaged' | 'newer';

  constructor(fault: UnreadableDocument['fault'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.fault = fault;
  }
}

export function isDamaged(error: unknown): boolean {
  return error instanceof UnreadableDocument && error.fault === 'damaged';
}

export function formatOf({ upgrades = [] }: Pick<Doc<unknown>, 'upgrades'>): number {
  return upgrades.length + 1;
}

export function encode<T>(doc: Doc<T>, { data, ...envelope }: Envelope<T>): string {
  return JSON.stringify({ format: formatOf(doc), ...envelope, data: doc.schema.parse(data) });
}

/** Throws UnreadableDocument, and nothing else. */
export function decode<T>(doc: Doc<T>, text: string): Envelope<T> {
  const { key, schema, upgrades = [] } = doc;
  try {
    const stored: unknown = JSON.parse(text);
    // First and by itself: a newer format may have changed all the rest.
    const { format } = formatSchema.parse(stored);
    if (format > formatOf(doc)) {
      throw new UnreadableDocument(
        'newer',
        `The stored document ${key} has format ${format}, and this version of the shop knows up to ${formatOf(doc)}`,
      );
    }
    const { data, ...envelope } = envelopeSchema.parse(stored);
    const upgraded = upgrades.slice(format - 1).reduce((older, upgrade) => upgrade(older), data);
    return { ...envelope, data: schema.parse(upgraded) };
  } catch (cause) {
    if (cause instanceof UnreadableDocument) throw cause;
    throw new UnreadableDocument('damaged', `The stored document ${key} cannot be read`, { cause });
  }
}
