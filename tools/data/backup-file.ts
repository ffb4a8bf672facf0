// A backup is lines of JSON: a header, then one line for each stored document, whose text is kept as it was.
import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { z } from 'zod';
import { KEY_PATTERN } from '../../src/server/storage/blobs.ts';
import { documentAt, documents } from '../../src/server/storage/documents.ts';
import { formatOf, formatSchema } from '../../src/server/storage/format.ts';
import { CommandError, messageOf } from '../command-error.ts';

/**
 * The highest document format that this version knows. A backup's header gives the highest format among its
 * documents, so that an older version of the shop refuses the backup before restoring anything.
 */
const HIGHEST_KNOWN = Math.max(...Object.values(documents).map(formatOf));

const headerSchema = z.looseObject({ shopBackup: z.int().positive(), sha256: z.unknown().optional() });
const entrySchema = z.object({ key: z.string().regex(KEY_PATTERN), text: z.string() });

export type Entry = z.infer<typeof entrySchema>;

/** Writes a backup to a new file. It never replaces an existing file, which might be the only good backup. */
export async function writeBackupFile(file: string, entries: readonly Entry[]): Promise<void> {
  const lines = entries.map((entry) => JSON.stringify(entry));
  const format = entries.reduce((highest, { text }) => Math.max(highest, formatIn(text) ?? 1), 1);
  const header = JSON.stringify({ shopBackup: format, sha256: checksumOf(lines) });
  const text = [header, ...lines].map((line) => `${line}\n`);
  await writeFile(file, text, { flag: 'wx', mode: 0o600, flush: true }).catch((error: unknown) => {
    throw new CommandError(`The backup could not be saved: ${messageOf(error)}`);
  });
}

/**
 * Reads every entry of a backup. Throws if the file is damaged or was made by a newer version of the shop.
 */
export async function readBackupFile(file: string): Promise<Entry[]> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new CommandError(`The backup could not be read: ${messageOf(error)}`);
  });
  const [first = '', ...lines] = linesOf(bytes);
  const header = headerSchema.safeParse(parseJson(first)).data;
  if (!header) throw new CommandError(`${file} is not a backup of a shop.`);
  const tooNew = new CommandError(`${file} was made by a newer version of the shop. Update this one first.`);
  if (header.shopBackup > HIGHEST_KNOWN) throw tooNew;
  const entries = z.array(entrySchema).safeParse(lines.map(parseJson)).data;
  if (!entries || header.sha256 !== checksumOf(lines)) {
    throw new CommandError(`${file} is damaged: it has been cut short or changed since it was saved.`);
  }
  if (entries.some(isNewer)) throw tooNew;
  return entries;
}

function isNewer({ key, text }: Entry): boolean {
  const doc = documentAt(key);
  return doc !== undefined && (formatIn(text) ?? 1) > formatOf(doc);
}

function formatIn(text: string): number | undefined {
  return formatSchema.safeParse(parseJson(text)).data?.format;
}

function checksumOf(lines: readonly string[]): string {
  return lines.reduce((hash, line) => hash.update(`${line}\n`), createHash('sha256')).digest('hex');
}

/**
 * Splits a file into lines before decoding them. With photos, the whole file may be too long for one string.
 */
function* linesOf(bytes: Buffer): Generator<string> {
  for (let start = 0, end; (end = bytes.indexOf('\n', start)) !== -1; start = end + 1) {
    yield bytes.toString('utf8', start, end);
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
