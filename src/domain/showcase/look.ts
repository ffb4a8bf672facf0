import { colorTokens } from './colors.ts';
import type { Look } from './look.schema.ts';

const SENTENCE_CASE = { '--headline-width': '100%', '--headline-case': 'none', '--letter-width': '0.58' };

const HEADLINE_TOKENS: Record<NonNullable<Look['headlines']>, Record<string, string>> = {
  wide: { '--headline-width': '125%', '--headline-weight': '800' },
  plain: { ...SENTENCE_CASE, '--headline-weight': '600' },
  serif: {
    ...SENTENCE_CASE,
    '--headline-weight': '400',
    '--headline-font': "'Iowan Old Style', Charter, Georgia, 'Times New Roman', serif",
  },
};

/** The tokens of src/styles/tokens.css that the settings override. */
export function lookTokens({
  colors,
  headlines,
}: Pick<Look, 'colors' | 'headlines'>): Record<string, string> {
  return { ...(colors && colorTokens(colors)), ...(headlines && HEADLINE_TOKENS[headlines]) };
}
