// How a document is encoded for storage, and how a document in an earlier format is upgraded on reading.
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { z } from 'zod';

/**
 * A pure step from one format to the next. It parses the fields that it needs, and throws if they are
 * missing.
 */
export type Upgrade = (older: unknown) => unknown;

/** Where a stored document lives, and what it must look like. */
export interface Doc<T> {
  key: string;
  /**
   * The schema of the current format, whose number is 1 + the number of upgrades. The schema must be strict,
   * so that an unknown field is an error and is never silently lost.
   */
  schema: z.ZodType<T>;
  /** The upgrade steps. The first takes format 1 to 2, the second 2 to 3, and so on. */
  upgrades?: readonly Upgrade[];
  /** Data longer than this many characters is stored compressed. */
  compressAbove?: number;
  compactForm?: CompactForm<T>;
  /**
   * The document's value in a new shop. Set it for a document whose loss must not be mistaken for a new shop's
   * empty state: once the document has been stored, reading it when it is missing is an error.
   */
  blank?: T;
  /** Set by a caller who knows that the document was stored. Reading it when it is missing is then an error too. */
  mustExist?: boolean;
}

/**
 * Converts a document to and from a shape that compresses better, used only when it is stored compressed.
 * `expand` runs before the upgrades, so it must accept every format.
 */
export interface CompactForm<T> {
  compact(data: T): unknown;
  expand(stored: unknown): unknown;
}

const formatSchema = z.object({ format: z.int().positive() });

const envelopeSchema = z.object({
  /**
   * Rises with each write. Etags are content hashes, so without this counter, writing old content again would restore
   * an old etag.
   */
  revision: z.int(),
  /** The ids of the latest writes, by which a writer that lost its reply learns that it succeeded. */
  writes: z.array(z.string()),
  data: z.unknown().optional(),
  /** Replaces `data` in a compressed document: the data's JSON, compressed with Brotli, in base64. */
  packed: z.string().optional(),
});

export interface Envelope<T> extends Pick<z.infer<typeof envelopeSchema>, 'revision' | 'writes'> {
  data: T;
}

type Fault = 'damaged' | 'missing' | 'newer';

/** Thrown for a document that is damaged, has been lost, or is in a newer format than this version of the shop knows. */
export class UnreadableDocument extends Error {
  override readonly name = 'UnreadableDocument';
  readonly key: string;
  readonly fault: Fault;

  constructor(key: string, fault: Fault, complaint: string, options?: ErrorOptions) {
    super(`The stored document ${key} ${complaint}`, options);
    this.key = key;
    this.fault = fault;
  }
}

/** Whether the error is about a damaged or lost document, which a restore from a backup can put back. */
export function isDamaged(error: unknown): boolean {
  return error instanceof UnreadableDocument && error.fault !== 'newer';
}

export function formatOf({ upgrades = [] }: Pick<Doc<unknown>, 'upgrades'>): number {
  return upgrades.length + 1;
}

/** Reads the format number from the start of a stored document's text, without decoding the rest. */
export function formatIn(text: string): number | undefined {
  const [, format] = /^\{"format":(\d+)/.exec(text) ?? [];
  return format ? Number(format) : undefined;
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

/** Parses, upgrades and validates a stored document. Throws only UnreadableDocument. */
export function decode<T>(doc: Doc<T>, text: string): Envelope<T> {
  const { key, schema, upgrades = [] } = doc;
  try {
    const stored: unknown = JSON.parse(text);
    // Check the format number first and alone, since a newer format may have changed every other field.
    const { format } = formatSchema.parse(stored);
    if (format > formatOf(doc)) {
      throw new UnreadableDocument(
        key,
        'newer',
        `has format ${format}, and this version of the shop knows up to ${formatOf(doc)}`,
      );
    }
    const { data: plain, packed, ...envelope } = envelopeSchema.parse(stored);
    const data = packed ? unpack(doc, packed) : plain;
    const upgraded = upgrades.slice(format - 1).reduce((older, upgrade) => upgrade(older), data);
    return { ...envelope, data: schema.parse(upgraded) };
  } catch (cause) {
    if (cause instanceof UnreadableDocument) throw cause;
    throw new UnreadableDocument(key, 'damaged', 'cannot be read', { cause });
  }
}

function unpack<T>({ compactForm }: Doc<T>, packed: string): unknown {
  const data: unknown = JSON.parse(brotliDecompressSync(Buffer.from(packed, 'base64')).toString());
  return compactForm?.expand(data) ?? data;
}
