import { categoryKey } from '../../../src/domain/catalogue/categories.ts';
import type { TakeNote } from '../notes.ts';

const SHOP_CATEGORIES = ['Hoodies', 'T-Shirts', 'Jackets', 'Bottoms', 'Accessories', 'Backpacks'];
const NO_CATEGORY = 'Other';

/** The category for a product that the file puts in `given`, and that the catalogue has in `current`. */
export type ChooseCategory = (given: string | null, current: string | undefined, note: TakeNote) => string;

/** Of a category's spellings, the catalogue's wins, then the shop's standard one, then the file's first. */
export function categoryChooser(inCatalogue: readonly string[]): ChooseCategory {
  const spellings = new Map([...SHOP_CATEGORIES, ...inCatalogue].map((name) => [categoryKey(name), name]));

  return (given, current, note) => {
    if (given === null) {
      if (!current) note('category', `none in the file, so "${NO_CATEGORY}"`);
      return current ?? NO_CATEGORY;
    }
    const category = spellings.get(categoryKey(given)) ?? capitalize(given);
    spellings.set(categoryKey(given), category);
    if (category.toLowerCase() !== given.toLowerCase()) note('category', `"${given}" is "${category}"`);
    return category;
  };
}

function capitalize(name: string): string {
  return name.replace(/(?<=^|[\s/-])(?!and\b)\p{Ll}/gu, (letter) => letter.toUpperCase());
}
