import { refuseCell, type Cell } from '../../table/columns.ts';
import type { DecimalMark } from '../../table/numbers.ts';
import { readLiteral } from '../../table/words.ts';
import type { DraftVariant } from '../draft.ts';
import type { AddNote } from '../notes.ts';
import { checkOptionsDiffer, toSizeAndColor } from './options.ts';
import { readWeight } from './weight.ts';
import { isPublished, readList, readText, type Entry } from './woocommerce-columns.ts';
import { readPrice } from './woocommerce-prices.ts';
import { stockCounter } from './woocommerce-stock.ts';

const MAX_COMBINATIONS = 1000;

/** One variant that a shopper can choose: a value for each attribute, and the row that gives its price. */
interface Choice {
  entry: Entry;
  values: string[];
}

interface Attribute {
  name: string;
  values: string[];
}

export function readVariants(
  handle: string,
  parent: Entry,
  variations: readonly Entry[],
  mark: DecimalMark,
  note: AddNote,
): DraftVariant[] {
  const offered = variations.filter((entry) => isPublished(entry) !== false || isPublished(parent) === false);
  if (offered.length < variations.length) note('option', 'variations that are switched off left out');

  const attributes = findAttributes(parent, offered, note);
  const choices = mostSpecific(
    (offered.length > 0 ? offered : [parent]).map((entry) => choicesOf(entry, attributes, note)),
  );
  const options = attributes.map(({ name }, index) => ({
    name,
    cell: ({ entry, values }: Choice) => ({ ...entry.cell('name'), column: name, text: values[index] ?? '' }),
  }));
  const optionsIn = toSizeAndColor(options, choices, note);
  const count = stockCounter(parent, choices, mark, note);

  const variants = choices.map((choice) => {
    const { entry } = choice;
    const ownsRow = choices.every((other) => other === choice || other.entry !== entry);
    return {
      ...optionsIn(choice),
      ...count(choice),
      row: entry.cell('name').row,
      sku: (ownsRow && readLiteral(entry.cell('sku'))) || null,
      price: readPrice(entry, mark, note),
      grams: readWeight(entry.cell, mark, note) ?? readWeight(parent.cell, mark, note),
      picture: entry === parent ? null : (readList(entry.cell('pictures'))[0] ?? null),
    };
  });
  checkOptionsDiffer(handle, variants);
  return variants;
}

/**
 * The attributes that define a product's variants. An attribute with several values that no variation uses is
 * only descriptive, and is left out.
 */
function findAttributes(parent: Entry, variations: readonly Entry[], note: AddNote): Attribute[] {
  const names = [parent, ...variations].flatMap(({ attributes }) => attributes.map(({ name }) => name));
  return names
    .filter((name, index) => names.findIndex((other) => isSameName(name, other)) === index)
    .flatMap((name) => {
      const cell = attributeOf(parent, name);
      const values = cell ? readList(cell) : [];
      if (values.length === 1 || variations.some((entry) => attributeOf(entry, name)))
        return { name, values };
      if (values.length > 0)
        note('option', `${name} "${values.join('", "')}" left out, as it has no variations`);
      return [];
    });
}

/**
 * Expands a row into its variants. A blank attribute means "any", and gives a variant for each value that the parent
 * product lists.
 */
function choicesOf(entry: Entry, attributes: readonly Attribute[], note: AddNote): Choice[] {
  let combinations: string[][] = [[]];
  for (const { name, values: all } of attributes) {
    const cell = attributeOf(entry, name);
    const values = cell?.text ? [readText(cell).replaceAll('\\,', ',').replaceAll('&amp;', '&')] : all;
    if (values.length === 0)
      refuseCell(cell ?? entry.cell('name'), `gives no ${name}, and nor does its parent`);
    if (values.length > 1) note('option', `any ${name} taken as each of ${values.join(', ')}`);
    if (combinations.length * values.length > MAX_COMBINATIONS) {
      refuseCell(entry.cell('name'), `comes in over ${MAX_COMBINATIONS} combinations`);
    }
    combinations = combinations.flatMap((chosen) => values.map((value) => [...chosen, value]));
  }
  return combinations.map((values) => ({ entry, values }));
}

/**
 * Where rows overlap, keeps the variant from the most specific row: "Red in XL" beats "Red in any size". Equally
 * specific rows are both kept, so that `checkOptionsDiffer` rejects them as duplicates.
 */
function mostSpecific(byEntry: readonly Choice[][]): Choice[] {
  const keyOf = ({ values }: Choice): string => JSON.stringify(values).toLowerCase();
  const fewestChoices = new Map<string, number>();
  for (const choices of byEntry.toSorted((a, b) => b.length - a.length)) {
    for (const choice of choices) fewestChoices.set(keyOf(choice), choices.length);
  }
  return byEntry.flatMap((choices) =>
    choices.filter((choice) => fewestChoices.get(keyOf(choice)) === choices.length),
  );
}

function attributeOf({ attributes }: Entry, name: string): Cell | undefined {
  return attributes.find((attribute) => isSameName(attribute.name, name))?.values;
}

function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
