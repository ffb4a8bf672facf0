import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { colorTokens, contrastOf } from './colors.ts';
import { lookSchema } from './look.schema.ts';

const color = fc.integer({ min: 0, max: 0xffffff }).map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`);
const accepted = fc
  .record({
    ground: color,
    text: fc.oneof(color, fc.constantFrom('#000000', '#ffffff')),
    stone: color,
    accent: color,
  })
  .filter((colors) => lookSchema.safeParse({ colors }).success);

test('whatever colours are accepted, all text can be read on the page, on a panel and on a button', () => {
  fc.assert(
    fc.property(accepted, (colors) => {
      const tokens = colorTokens(colors);
      for (const text of ['--text', '--muted', '--green', '--amber', '--red'])
        for (const ground of ['--ground', '--raised'])
          expect(contrastOf(tokens[text], tokens[ground])).toBeGreaterThanOrEqual(4.5);
      expect(contrastOf(tokens['--on-accent'], tokens['--accent'])).toBeGreaterThanOrEqual(4.5);
    }),
    { seed: 1, numRuns: 200 },
  );
});
