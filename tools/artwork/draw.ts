// Draws the sample products' pictures into content/images: npm run artwork [-- handle ...]
import { readFile, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import sharp from 'sharp';
import { parseCatalogue } from '../../src/domain/catalogue/catalogue.schema.ts';
import type { CatalogueEntry } from '../../src/domain/catalogue/product.schema.ts';
import { DRAWINGS } from './drawings.ts';
import { photograph } from './render/photograph.ts';

const CONTENT = new URL('../../content/', import.meta.url);

async function drawProduct({ handle, images, swatches }: CatalogueEntry): Promise<void> {
  const drawing = DRAWINGS.get(handle);
  if (!drawing) return console.log(`Skipped ${handle}: it has no drawing.`);

  for (const { src, color, view } of images) {
    const swatch = color && swatches[color];
    if (!swatch || !view || src !== basename(src) || !src.endsWith('.jpg')) {
      console.log(`Skipped ${src}: only a local .jpg with a view and a swatch can be drawn.`);
      continue;
    }
    await writeFile(new URL(`images/${src}`, CONTENT), await photograph(drawing(swatch, view), src));
    console.log(`Drew ${src}`);
  }
}

const { products } = parseCatalogue(JSON.parse(await readFile(new URL('products.json', CONTENT), 'utf8')));
const handles = process.argv.slice(2);
const unknown = handles.filter((handle) => !products.some((product) => product.handle === handle));
if (unknown.length > 0) {
  console.error(`content/products.json has no product with the handle ${unknown.join(' or ')}.`);
  process.exit(1);
}

sharp.concurrency(1);
for (const product of products) {
  if (handles.length === 0 || handles.includes(product.handle)) await drawProduct(product);
}
