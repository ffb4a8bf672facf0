/** A count with its noun, such as "1 item" or "3 items". */
export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** An ordinal number, such as "3rd" or "11th". */
export function ordinal(position: number): string {
  const suffixes: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
  return `${position}${suffixes[new Intl.PluralRules('en', { type: 'ordinal' }).select(position)] ?? 'th'}`;
}

/** Splits plain text into paragraphs at blank lines. */
export function paragraphsOf(text: string): string[] {
  return text.split(/\n\s*\n/).filter((paragraph) => paragraph.trim() !== '');
}

/** The start of a text on one line, cut at a word if it is longer than `length`. */
export function excerptOf(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length <= length ? line : `${line.slice(0, length).replace(/\W*\s\S*$/, '')}…`;
}

/** Normalises text for comparison: lower case, with no accents or extra spaces. */
export function normalizeText(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

/**
 * Normalises text with `normalizeText`, then keeps only letters and digits, so that "OBrien" matches "O’Brien"
 * and "#1001" matches "1001".
 */
export function lettersAndDigits(text: string): string {
  return normalizeText(text).replace(/[^\p{L}\p{N}]/gu, '');
}

/** Returns a test of whether each word of `search` is in one of some texts, ignoring case, accents and punctuation. */
export function wordMatcher(search: string): (texts: readonly string[]) => boolean {
  const words = search.split(/\s+/).map(lettersAndDigits).filter(Boolean);
  return (texts) => {
    const bare = words.length > 0 ? texts.map(lettersAndDigits) : [];
    return words.every((word) => bare.some((text) => text.includes(word)));
  };
}

/**
 * Reduces a lower-case English noun and its plural to one form, for comparison. The form need not be a word:
 * both "hoodie" and "hoodies" give "hoody".
 */
export function singular(noun: string): string {
  return noun.replace(/(?<=ss|x|ch|sh)es$|(?<=.[^s])s$/, '').replace(/(?<=..)ie$/, 'y');
}

/** A mailto: link. The address is encoded, because an "&" or "?" in it would be read as URL syntax. */
export function mailto(address: string): string {
  return `mailto:${encodeURIComponent(address).replace('%40', '@')}`;
}

/** A length of time, such as "45 minutes", "2 hours" or "1 hour and 30 minutes". */
export function describeMinutes(minutes: number): string {
  const hours = Math.floor(minutes / 60);
  return [
    hours > 0 && countOf(hours, 'hour'),
    (minutes % 60 > 0 || hours === 0) && countOf(minutes % 60, 'minute'),
  ]
    .filter(Boolean)
    .join(' and ');
}
