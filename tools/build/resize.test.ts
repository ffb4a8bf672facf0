import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../tests/support/command.ts';
import { resized } from './resize.ts';

const OPAQUE = { channels: 3, background: '#f00' };
const CLEAR = { channels: 4, background: '#0000' };

test.each([
  { name: 'a 4:5 photo', source: { ...OPAQUE, height: 50 }, shape: 'padded', copies: 1, corner: 'red' },
  { name: 'a cropped square', source: { ...OPAQUE, height: 40 }, shape: 'cropped', copies: 1, corner: 'red' },
  { name: 'a padded square', source: { ...OPAQUE, height: 40 }, shape: 'padded', copies: 2, corner: 'blue' },
  { name: 'a cut-out', source: { ...CLEAR, height: 50 }, shape: 'whole', copies: 2, corner: 'blue' },
])(
  'when the background turns blue, $name has a $corner corner',
  async ({ source, shape, copies, corner }) => {
    const file = join(scratchFolder(), 'picture.png');
    await sharp({ create: { width: 40, ...source } }).toFile(file);
    const url = `/pictures/${randomUUID()}.webp`;
    const paths = [];
    onTestFinished(() => paths.forEach((path) => rmSync(path, { force: true })));
    for (const background of ['#0f0', '#00f'])
      paths.push(await resized(url, { file, width: 160, shape }, background));

    expect(new Set(paths).size).toBe(copies);
    const pixel = await sharp(paths[1]).raw().toBuffer();
    expect(['red', 'green', 'blue'].filter((_, channel) => pixel[channel] > 127)).toEqual([corner]);
  },
);
