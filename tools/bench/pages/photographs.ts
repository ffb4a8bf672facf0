import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { LOOPBACK_ONLY } from '../../chromium.ts';
import { changeSettings } from '../../sandbox/scratch.ts';
import { kilobytes, type Result } from '../benchmark.ts';
import { audit } from './lighthouse.ts';
import { copyProject, startSite } from './site.ts';
import { PAGES } from './weights.ts';

const PICTURE = 'heavyweight-hoodie-black-front.jpg';
const SIZE = { width: 2000, height: 2500 };

/** Audits the home and product pages with a 2,000 px photograph as the full-bleed hero and the product's picture. */
export async function* photographs(): AsyncIterable<Result> {
  using copy = copyProject();
  const file = join(copy.folder, 'content/images', PICTURE);
  const photograph = await withTexture(readFileSync(file));
  writeFileSync(file, photograph);
  changeSettings(copy.folder, { hero: { layout: 'full', picture: PICTURE } });

  await using site = await startSite(copy);
  const onPhone = await sharp(photograph).resize(720).webp({ quality: 75 }).toBuffer();
  for (const name of ['home', 'product'] as const)
    yield {
      title: `Page with a photograph: ${name}`,
      figures: {
        'the picture at 720 px': kilobytes(onPhone.length),
        ...(await audit(site.url + PAGES[name], LOOPBACK_ONLY)),
      },
      faults: [],
    };
}

/**
 * Adds grain to a drawing, to imitate a photograph's detail. The sample shop's pictures are drawings, which
 * compress far better than photographs.
 */
async function withTexture(drawing: Buffer): Promise<Buffer> {
  const noise = { type: 'gaussian', mean: 128, sigma: 28 } as const;
  const grain = await sharp({ create: { width: 400, height: 500, channels: 3, background: 'gray', noise } })
    .resize(SIZE)
    .png()
    .toBuffer();
  return sharp(drawing)
    .resize(SIZE)
    .composite([{ input: grain, blend: 'overlay' }])
    .jpeg({ quality: 90 })
    .toBuffer();
}
