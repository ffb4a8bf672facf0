import { categoryKey } from '../../../domain/catalogue/categories.ts';
import type { AddNote } from '../notes.ts';

const SHOP_CATEGORIES = ['Hoodies', 'T-Shirts', 'Jackets', 'Bottoms', 'Accessories', 'Backpacks'];
const NO_CATEGORY = 'Other';

/** Chooses a product's category from the imported file's (`given`) and the catalogue's (`current`). */
export type ChooseCategory = (given: string | null, current: string | undefined, note: AddNote) => string;

/**
 * Returns a chooser that gives each category one spelling: the catalogue's, else the one in SHOP_CATEGORIES,
 * else the first in the imported file.
 */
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
