import type { ReactNode } from 'react';

/**
 * The word lengths for which base.css has a `data-letters` rule that sets the font size. The size cannot be set
 * inline, because the content security policy forbids `style` attributes.
 */
const LENGTHS = [7, 8, 9, 10, 12, 14, 18, 24];

interface Props {
  text: string;
  as?: 'h1' | 'h2' | 'p';
  look?: 'headline' | 'title';
}

/** A heading for text of any length. Its font shrinks until the longest word fits on a line, so no word is split. */
export function Headline({ text, as: Heading = 'h1', look = 'headline' }: Props): ReactNode {
  // A word's width in average letters: M and W are wider, and I and punctuation are narrower.
  const lengthOf = (word: string): number =>
    word.length + 0.4 * (word.match(/[mw]/gi)?.length ?? 0) - 0.5 * (word.match(/[i.,!']/gi)?.length ?? 0);
  const longest = Math.max(...text.split(/[\s-]+/).map(lengthOf));
  return (
    <Heading className={`${look} fit`}>
      <span data-letters={LENGTHS.find((length) => length >= longest) ?? LENGTHS.at(-1)}>{text}</span>
    </Heading>
  );
}
