import { existsSync, readFileSync } from 'node:fs';
import { builtProducts } from '../../catalogue/built.ts';
import { menuCategories } from '../../catalogue/menus.ts';
import { products, showcase } from '../../catalogue/products.ts';
import { parseRedirects, redirectFaults, REDIRECTS_PATH } from '../../catalogue/redirects.ts';
import { writtenPaths } from '../../catalogue/routes.ts';
import { settings } from '../../catalogue/settings.ts';
import { categoryRewrites, redirectsFile } from '../../domain/publishing/redirects.ts';

export function GET(): Response {
  const own = parseRedirects(
    existsSync(REDIRECTS_PATH) ? JSON.parse(readFileSync(REDIRECTS_PATH, 'utf8')) : {},
  );
  const faults = [...redirectFaults(own, { settings, products, collections: showcase.collections })];
  if (faults.length > 0)
    throw new Error(
      faults.map(([from, fault]) => `${REDIRECTS_PATH}: the rule for ${from} ${fault}.`).join('\n'),
    );
  return new Response(
    categoryRewrites(menuCategories) +
      redirectsFile({ products: builtProducts, pages: [...writtenPaths().values()] }, own),
  );
}
