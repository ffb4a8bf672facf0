// A backup's file is lines of JSON: a header, then one line for each stored document, whose text is kept as it was.
// Files can be larger than memory should hold, so they are written and read a little at a time.
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { z } from 'zod';
import type { Backup } from '../../src/server/recovery/backups.ts';
import { entrySchema, type Entry } from '../../src/server/recovery/parts.ts';
import { documentAt, documents } from '../../src/server/storage/documents.ts';
import { formatIn, formatOf } from '../../src/server/storage/format.ts';
import { CommandError, messageOf } from '../command-error.ts';

/**
 * The highest document format that this version knows. A backup's header gives the highest format among its
 * documents, so that an older version of the shop refuses the backup before restoring anything.
 */
const HIGHEST_KNOWN = Math.max(...Object.values(documents).map(formatOf));

/**
 * The first line of a backup's file. `parts` has a checksum for each run of lines. Files written by releases 1 and
 * 2 of the shop have one `sha256` for all the lines instead.
 */
const headerSchema = z.looseObject({
  shopBackup: z.int().positive(),
  takenAt: z.number().default(0),
  parts: z.array(z.object({ lines: z.int(), sha256: z.string() })).optional(),
  sha256: z.unknown().optional(),
});

/** Writes a new file. It never replaces an existing one, which might be the only good backup. */
export async function writeBackupFile(
  file: string,
  pieces: AsyncIterable<string> | Iterable<string>,
): Promise<void> {
  const handle = await open(file, 'wx', 0o600).catch((error: unknown) => {
    throw new CommandError(`The backup could not be saved: ${messageOf(error)}`);
  });
  try {
    for await (const piece of pieces) await handle.appendFile(piece);
    await handle.sync();
  } catch (error) {
    await rm(file);
    throw error;
  } finally {
    await handle.close();
  }
}

/** Reads the whole file once, to refuse it if it is damaged or from a newer version. `inspect` sees every entry. */
export async function openBackupFile(file: string, inspect?: (entry: Entry) => void): Promise<Backup> {
  const lines = linesOf(file);
  const header = headerSchema.safeParse(parseJson((await lines.next()).value ?? '')).data;
  if (!header) throw new CommandError(`${file} is not a backup of a shop.`);
  const tooNew = new CommandError(`${file} was made by a newer version of the shop. Update this one first.`);
  if (header.shopBackup > HIGHEST_KNOWN) throw tooNew;
  const damaged = new CommandError(
    `${file} is damaged: it has been cut short or changed since it was saved.`,
  );

  let stock: Entry | undefined;
  for (const part of header.parts ?? [{ lines: Infinity, sha256: header.sha256 }]) {
    const checksum = createHash('sha256');
    for (let count = 0; count < part.lines; count++) {
      const { done, value: line } = await lines.next();
      if (done) break;
      checksum.update(`${line}\n`);
      const entry = entrySchema.safeParse(parseJson(line)).data;
      if (!entry) throw damaged;
      if (isNewer(entry)) throw tooNew;
      if (entry.key === documents.stock.key) stock = entry;
      inspect?.(entry);
    }
    if (checksum.digest('hex') !== part.sha256) throw damaged;
  }
  if (!(await lines.next()).done) throw damaged;

  return {
    takenAt: header.takenAt,
    stock,
    async *entries() {
      const again = linesOf(file);
      await again.next();
      for await (const line of again) yield entrySchema.parse(JSON.parse(line));
    },
  };
}

function isNewer({ key, text }: Entry): boolean {
  const doc = documentAt(key);
  return doc !== undefined && (formatIn(text) ?? 1) > formatOf(doc);
}

/**
 * Yields a file's lines, split only at \n. `node:readline` is not used, because it also ends a line at characters
 * that JSON allows inside a string.
 */
async function* linesOf(file: string): AsyncGenerator<string, undefined> {
  let rest = '';
  try {
    for await (const chunk of createReadStream(file, 'utf8')) {
      const lines = (rest + chunk).split('\n');
      rest = lines.pop() ?? '';
      yield* lines;
    }
  } catch (error) {
    throw new CommandError(`The backup could not be read: ${messageOf(error)}`);
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
