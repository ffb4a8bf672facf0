/** "1 item", "3 items" */
export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The paragraphs of plain text, which blank lines divide. */
export function paragraphsOf(text: string): string[] {
  return text.split(/\n\s*\n/).filter((paragraph) => paragraph.trim() !== '');
}

/** The start of a text on one line, cut at a word if it is longer than `length`. */
export function excerptOf(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length <= length ? line : `${line.slice(0, length).replace(/\W*\s\S*$/, '')}…`;
}

/** Text as a search compares it: without case, accents or stray spaces. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

/** "Café Tee" becomes "cafe-tee". Other scripts keep their letters and marks, which tell names apart. */
export function slugOf(name: string): string {
  const plain = name
    .toLowerCase()
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+|['’]/gu, '')
    .normalize();
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? plain;
}

/** Only the letters and digits of folded text, so that "OBrien" is "O’Brien" and "#1001" is "1001". */
export function squash(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}]/gu, '');
}

/** One spelling for an English noun in lower case and its plural. It need not be a word: both "hoodie" and "hoodies" give "hoody". */
export function singular(noun: string): string {
  return noun.replace(/(?<=ss|x|ch|sh)es$|(?<=.[^s])s$/, '').replace(/(?<=..)ie$/, 'y');
}

/** An address may hold "&" or "?", which a link would take for more than the address. */
export function mailto(address: string): string {
  return `mailto:${encodeURIComponent(address).replace('%40', '@')}`;
}
