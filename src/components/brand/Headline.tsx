import type { ReactNode } from 'react';

/** The word lengths that base.css has a size for. The page's policy allows no `style` attribute. */
const LENGTHS = [7, 8, 9, 10, 12, 14, 18, 24];

interface Props {
  text: string;
  as?: 'h1' | 'h2' | 'p';
  look?: 'headline' | 'title';
}

/** A heading in the owner's words. It shrinks until its longest word fits a line, and so never breaks inside one. */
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
