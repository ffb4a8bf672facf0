import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../tests/support/command.ts';
import { checkContent } from './check-content.ts';

const SETTINGS = readFileSync('tests/fixtures/content/shop.json', 'utf8');

test.each([
  [/\s*\}\s*$/, ', }', /content.shop\.json is not valid JSON.*Remove the comma/],
  ['"CA"', '"UK"', /shop\.json.*must be GB/s],
  [
    /"handlingDays": \{.*?\}/s,
    '"handlingDays": { "min": 5, "max": 2 }',
    /shop\.json.*not be more than max.*handlingDays/s,
  ],
])(
  'shop.json with %s changed to %s gets a sentence that names the file and the cause',
  (from, to, sentence) => {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'content'));
    writeFileSync(join(folder, 'content/shop.json'), SETTINGS.replace(from, to));
    expect(() => checkContent(folder)).toThrow(sentence);
  },
);
