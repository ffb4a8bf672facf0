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

const font = await subsetFont(
  await readFile(`${PACKAGE}/files/archivo-latin-wdth-normal.woff2`),
  CHARACTERS,
  {
    targetFormat: 'woff2',
    variationAxes: { wght: { min: 400, max: 800 }, wdth: { min: 100, max: 125 } },
  },
);
await writeFile(`${FOLDER}/archivo.woff2`, font);
await copyFile(`${PACKAGE}/LICENSE`, `${FOLDER}/LICENSE`);
console.log(`${FOLDER}/archivo.woff2: ${font.length} bytes`);
