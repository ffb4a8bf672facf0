import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { format } from 'oxfmt';
import { z } from 'zod';
import { parseRedirects, REDIRECTS_PATH } from '../../src/catalogue/redirects.ts';
import { toCatalogueFile } from '../../src/domain/catalogue/catalogue-file.ts';
import { parseCatalogue } from '../../src/domain/catalogue/catalogue.schema.ts';
import type { Redirects } from '../../src/domain/publishing/redirects.ts';
import { parseSettings, type Settings } from '../../src/domain/settings.schema.ts';
import { checkFileSize } from '../../src/spreadsheets/table/file-size.ts';
import { CommandError, messageOf } from '../command-error.ts';
import type { Records } from '../../src/spreadsheets/products/merge/merge.ts';

export const CATALOGUE_PATH = 'content/products.json';
const RETIRED_SKUS_PATH = 'content/retired-skus.json';

const retiredSkusSchema = z.array(z.string());

export async function readImportFile(path: string): Promise<Uint8Array> {
  const entry = await stat(path).catch(() => null);
  if (!entry?.isFile()) throw new CommandError(`There is no file at ${path}.`);
  checkFileSize(entry.size);
  return readFile(path).catch(failWith(`Cannot read ${path}`));
}

/**
 * Loads the catalogue and the retired SKUs (those of removed variants). An invalid file stops the import, even
 * with --replace, because the import must know the ids and SKUs in it to avoid reusing them.
 */
export async function loadRecords(): Promise<Records> {
  return {
    catalogue: await readJson(CATALOGUE_PATH, parseCatalogue, { format: 1, products: [] }),
    retiredSkus: await readJson(RETIRED_SKUS_PATH, (json) => retiredSkusSchema.parse(json), []),
  };
}

/**
 * Saves the retired SKUs (those of removed variants), then the catalogue. In the other order, a crash between the
 * writes would leave a removed SKU in neither file, and so free to be reused.
 */
export async function saveRecords({ catalogue, retiredSkus }: Records): Promise<void> {
  if (retiredSkus.length > 0) await writeJson(RETIRED_SKUS_PATH, retiredSkus);
  await writeJson(CATALOGUE_PATH, toCatalogueFile(catalogue));
}

export function loadSettings(): Promise<Settings> {
  return readJson('content/shop.json', parseSettings, null);
}

export function loadRedirects(): Promise<Redirects> {
  return readJson(REDIRECTS_PATH, parseRedirects, {});
}

export function saveRedirects(redirects: Redirects): Promise<void> {
  return writeJson(REDIRECTS_PATH, Object.fromEntries([...redirects].sort(([a], [b]) => (a < b ? -1 : 1))));
}

async function readJson<Value>(
  path: string,
  parse: (json: unknown) => Value,
  ifAbsent: unknown,
): Promise<Value> {
  if (!existsSync(path)) return parse(ifAbsent);
  return readFile(path)
    .then((bytes) => parse(JSON.parse(new TextDecoder().decode(bytes))))
    .catch(failWith(`Put ${path} right before importing`));
}

/** Writes JSON with short lists on one line, replacing the file atomically. */
async function writeJson(path: string, value: unknown): Promise<void> {
  const { code: text } = await format(path, JSON.stringify(value), { printWidth: 110 });
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(temporary, text, { flush: true });
    await rename(temporary, path);
  } catch (error) {
    if (existsSync(temporary)) await rm(temporary);
    failWith(`Cannot write ${path}`)(error);
  }
}

function failWith(problem: string): (cause: unknown) => never {
  return (cause) => {
    throw new CommandError(`${problem}: ${messageOf(cause)}`);
  };
}
