/**
 * The import report's headings, in order. The long lists come first, so that the warnings are still on screen
 * when the report ends.
 */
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

/** Adds a note to the import report, about the product that is being processed. */
export type AddNote = (topic: Topic, detail: string) => void;

/** Collects the notes for the import report. `about` returns the function that adds notes on one product. */
export interface NoteLog {
  notes: Note[];
  about(handle: string): AddNote;
}

export function createNoteLog(): NoteLog {
  const notes: Note[] = [];
  return { notes, about: (handle) => (topic, detail) => void notes.push({ handle, topic, detail }) };
}
