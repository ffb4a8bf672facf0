import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { z } from 'zod';
// How a document is written down, and how one of an earlier format is brought up to date.

/** A pure step from one format to the next. It parses what it needs of its input, and throws if that is not there. */
export type Upgrade = (older: unknown) => unknown;

/** Where a stored document lives, and what it must look like. */
export interface Doc<T> {
  key: string;
  /** Today's format, which is 1 + the number of upgrades. It must be strict, so that no field is ever dropped. */
  schema: z.ZodType<T>;
  /** The first takes format 1 to 2, the second 2 to 3, and so on. */
  upgrades?: readonly Upgrade[];
  /** Past this many characters its data is stored compressed, since shoppers' calls read it. */
  compressAbove?: number;
  compactForm?: CompactForm<T>;
}

/** A shape that compresses better, for when a document is packed. `unfold` comes before the upgrades, so it must read every format. */
export interface CompactForm<T> {
  compact(data: T): unknown;
  expand(stored: unknown): unknown;
}

export const formatSchema = z.object({ format: z.int().positive() });

const envelopeSchema = z.object({
  /** Rises with each write. Etags are content hashes, so without it old content would get its old etag back. */
  revision: z.int(),
  /** The ids of the latest writes, by which a writer that lost its reply learns that it succeeded. */
  writes: z.array(z.string()),
  data: z.unknown().optional(),
  /** In place of `data`: its JSON, in Brotli and base64. */
  packed: z.string().optional(),
});

export interface Envelope<T> extends Pick<z.infer<typeof envelopeSchema>, 'revision' | 'writes'> {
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
  const head = { format: formatOf(doc), ...envelope };
  const checked = doc.schema.parse(data);
  if (!doc.compressAbove || JSON.stringify(checked).length <= doc.compressAbove)
    return JSON.stringify({ ...head, data: checked });
  const json = JSON.stringify(doc.compactForm?.compact(checked) ?? checked);
  const packed = brotliCompressSync(json, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } });
  return JSON.stringify({ ...head, packed: packed.toString('base64') });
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
    const { data: plain, packed, ...envelope } = envelopeSchema.parse(stored);
    const data = packed ? unpack(doc, packed) : plain;
    const upgraded = upgrades.slice(format - 1).reduce((older, upgrade) => upgrade(older), data);
    return { ...envelope, data: schema.parse(upgraded) };
  } catch (cause) {
    if (cause instanceof UnreadableDocument) throw cause;
    throw new UnreadableDocument('damaged', `The stored document ${key} cannot be read`, { cause });
  }
}

function unpack<T>({ compactForm: folding }: Doc<T>, packed: string): unknown {
  const data: unknown = JSON.parse(brotliDecompressSync(Buffer.from(packed, 'base64')).toString());
  return folding?.expand(data) ?? data;
}
