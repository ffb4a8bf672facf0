/** The report's headings in order: the long lists first, so that what needs a look stays on screen. */
export const HEADINGS = {
  added: 'Added',
  changed: 'Changed',
  removed: 'Removed',
  collection: 'Put in collections',
  category: 'Category guessed or respelled',
  sku: "SKU is not the file's",
  option: 'Options guessed or left out',
  picture: 'Pictures to check',
  price: 'Prices to check',
  sale: 'Sales to check',
  stock: 'Stock read differently',
  uncounted: 'Needs a stock count',
  hidden: 'Hidden',
} as const;

export type Topic = keyof typeof HEADINGS;

/** Something that an import changed, guessed or left out. */
export interface Note {
  handle: string;
  topic: Topic;
  detail: string;
}

/** Takes a note about the product in hand. */
export type TakeNote = (topic: Topic, detail: string) => void;

export interface Notebook {
  notes: Note[];
  about(handle: string): TakeNote;
}

export function openNotebook(): Notebook {
  const notes: Note[] = [];
  return { notes, about: (handle) => (topic, detail) => void notes.push({ handle, topic, detail }) };
}
