// `npm run font`: subsets the Archivo typeface to the characters and weights that pages use. The resulting
// files are committed.
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import subsetFont from 'subset-font';

const PACKAGE = dirname(fileURLToPath(import.meta.resolve('@fontsource-variable/archivo')));
const FOLDER = 'src/styles/fonts';

const range = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

const LOWER_CASE = `${range(0x61, 0x7a)}áéíóúèñöü`;
const OTHER_CHARACTERS = `${range(0x20, 0x60)}{|}~\u00a0©·×–—‘’“”•…−`;
const COMMON_CHARACTERS = LOWER_CASE + OTHER_CHARACTERS;

/**
 * Each font file to make: its name, characters and variation axes. archivo.css says where each is used.
 * Browsers draw any other character in the fallback font.
 */
const SUBSETS = [
  ['text', COMMON_CHARACTERS, { wght: { min: 400, max: 600 }, wdth: 100 }],
  ['headline', OTHER_CHARACTERS, { wght: 800, wdth: 125 }],
  ['headline-lower', LOWER_CASE, { wght: 800, wdth: 125 }],
  [
    'whole',
    `${COMMON_CHARACTERS}${range(0xc0, 0xff)}¡¿®°™`,
    { wght: { min: 400, max: 800 }, wdth: { min: 100, max: 125 } },
  ],
] as const;

const whole = await readFile(`${PACKAGE}/files/archivo-latin-wdth-normal.woff2`);
for (const [name, characters, variationAxes] of SUBSETS) {
  const options = {
    targetFormat: 'woff2' as const,
    variationAxes,
    keepFeatures: ['kern', 'tnum'],
    noHinting: true,
  };
  const font = await subsetFont(whole, characters, options);
  await writeFile(`${FOLDER}/archivo-${name}.woff2`, font);
  console.log(`${FOLDER}/archivo-${name}.woff2: ${font.length} bytes`);
}
await copyFile(`${PACKAGE}/LICENSE`, `${FOLDER}/LICENSE`);
