// `npm run font`: cuts the typeface down to what the pages use. The result is committed.
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import subsetFont from 'subset-font';

const PACKAGE = dirname(fileURLToPath(import.meta.resolve('@fontsource-variable/archivo')));
const FOLDER = 'src/styles/fonts';

const range = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

/** Any other character is drawn in the fallback. */
const CHARACTERS = `${range(0x20, 0x7e)}${range(0xc0, 0xff)}\u00a0¡¿©®°·–—‘’“”•…™−`;

/** One file with both axes would be heavier than the first two together. The third serves a theme with lighter headlines. */
const CUTS = {
  text: { wght: { min: 400, max: 800 }, wdth: 100 },
  headline: { wght: 800, wdth: 125 },
  wide: { wght: { min: 400, max: 800 }, wdth: 125 },
};

const whole = await readFile(`${PACKAGE}/files/archivo-latin-wdth-normal.woff2`);
for (const [name, variationAxes] of Object.entries(CUTS)) {
  const options = {
    targetFormat: 'woff2' as const,
    variationAxes,
    keepFeatures: ['kern', 'tnum'],
    noHinting: true,
  };
  const font = await subsetFont(whole, CHARACTERS, options);
  await writeFile(`${FOLDER}/archivo-${name}.woff2`, font);
  console.log(`${FOLDER}/archivo-${name}.woff2: ${font.length} bytes`);
}
await copyFile(`${PACKAGE}/LICENSE`, `${FOLDER}/LICENSE`);
