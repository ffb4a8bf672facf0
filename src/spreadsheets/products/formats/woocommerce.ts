import { slugOf } from '../../../domain/slug.ts';
import { hasColumn, refuseCell } from '../../table/columns.ts';
import { findDecimalMark, readWholeNumber, type DecimalMark } from '../../table/numbers.ts';
import type { Table } from '../../table/table.ts';
import { readChoice, readLiteral, readYesNo } from '../../table/words.ts';
import type { DraftProduct } from '../draft.ts';
import type { NoteLog, AddNote } from '../notes.ts';
import { toParagraphs } from './description.ts';
import type { Format } from './format.ts';
import { COLUMNS, isPublished, readEntries, readList, readText, type Entry } from './woocommerce-columns.ts';
import { readVariants } from './woocommerce-variants.ts';

export const woocommerce: Format = {
  description: 'a WooCommerce product CSV, with English column names such as Type, Name and Regular price',
  isHeader: (cells) => [COLUMNS.name, COLUMNS.price].every((names) => hasColumn(cells, names)),
  read,
};

function read(table: Table, noteLog: NoteLog): DraftProduct[] {
  const entries = readEntries(table);
  const mark = findDecimalMark(entries.flatMap(({ cell }) => [cell('price'), cell('salePrice')]));
  const parents = new Map<string, Entry>();
  for (const entry of entries.filter((each) => !isVariation(each))) {
    const handle = readHandle(entry);
    const duplicate = parents.get(handle)?.cell('name');
    if (duplicate)
      refuseCell(entry.cell('name'), `is the same product as row ${duplicate.row}. Give each its own SKU`);
    parents.set(handle, entry);
  }
  const variations = Map.groupBy(entries.filter(isVariation), parentFinder([...parents.values()]));
  return [...parents].map(([handle, parent]) =>
    readProduct(handle, parent, variations.get(parent) ?? [], mark, noteLog.about(handle)),
  );
}

function isVariation({ types }: Entry): boolean {
  return types.includes('variation');
}

/**
 * Makes a handle for a product, since WooCommerce files have none. The SKU is preferred, as it survives a rename.
 * Otherwise the handle is the name plus the ID, which tells apart products with the same name.
 */
function readHandle({ cell }: Entry): string {
  if (!cell('name').text) refuseCell(cell('name'), 'is blank, but every product needs a name');
  return (
    readLiteral(cell('sku')).toLowerCase() ||
    slugOf(`${cell('name').text} ${readWholeNumber(cell('id'), '.') ?? ''}`)
  );
}

function parentFinder(parents: readonly Entry[]): (variation: Entry) => Entry {
  const byKey = new Map(
    parents.flatMap((parent) =>
      [readLiteral(parent.cell('sku')), `id:${readWholeNumber(parent.cell('id'), '.')}`]
        .filter(Boolean)
        .map((key) => [key.toLowerCase(), parent] as const),
    ),
  );
  return ({ cell }) =>
    byKey.get(readLiteral(cell('parent')).toLowerCase()) ??
    refuseCell(cell('parent'), 'names no product in the file. Export variations together with their product');
}

function readProduct(
  handle: string,
  parent: Entry,
  variations: Entry[],
  mark: DecimalMark,
  note: AddNote,
): DraftProduct {
  const { cell, types } = parent;
  const sellsItself = !types.some((type) => ['variable', 'grouped', 'external'].includes(type));
  const sold = sellsItself ? [parent] : variations;
  const visibility = readChoice(cell('visibility'), ['visible', 'catalog', 'search', 'hidden']);
  const description = readText(cell('description')) || readText(cell('summary'));
  return {
    handle,
    name: readText(cell('name')).replaceAll('&amp;', '&').replace(/\s+/g, ' '),
    description: toParagraphs(restoreLineBreaks(description)) || null,
    category: readCategory(parent, note),
    published: visibility === 'hidden' ? false : isPublished(parent),
    featured: readYesNo(cell('featured')) ?? undefined,
    shippable:
      (sold.length === 0 && types.includes('variable')) ||
      sold.some((entry) => !entry.types.includes('virtual')),
    pictures: readList(cell('pictures')),
    hasOptionColumns:
      !types.includes('variable') || variations.some(({ attributes }) => attributes.length > 0),
    variants: readVariants(handle, parent, variations, mark, note),
    variantsInFile: sold.length,
  };
}

/**
 * Turns a description's line breaks into <br>. WordPress displays them as breaks, but in plain HTML they
 * would be only spaces.
 */
function restoreLineBreaks(description: string): string {
  return description.replace(/(?<!\\)\\n|\n/g, '<br>').replaceAll('\\\\n', '\\n');
}

/** Picks the most deeply nested of a product's categories, since this shop allows only one. */
function readCategory({ cell }: Entry, note: AddNote): string | null {
  const paths = readList(cell('categories'))
    .filter((path) => !/^uncategori[sz]ed$/i.test(path))
    .map((path) => path.split('>'));
  const category =
    paths
      .toSorted((a, b) => b.length - a.length)[0]
      ?.at(-1)
      ?.trim() || null;
  if (paths.length > 1) note('category', `"${category}", of "${cell('categories').text}"`);
  return category;
}
