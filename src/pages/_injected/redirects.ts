import { builtContent, contentFolder } from '../../catalogue/built-content.ts';
import { builtProducts } from '../../catalogue/built.ts';
import { menuCategories } from '../../catalogue/menus.ts';
import { products } from '../../catalogue/products.ts';
import { parseRedirects, REDIRECTS_PATH } from '../../catalogue/redirects.ts';
import { shownSlugs } from '../../catalogue/written-pages.ts';
import { redirectFaults } from '../../domain/content/redirect-faults.ts';
import { categoryRewrites, redirectsFile } from '../../domain/publishing/redirects.ts';

export function GET(): Response {
  // Check the redirects against only the files in content/, ignoring what staff have saved in the admin. Otherwise
  // a page or product that staff added could fail the build, and they could not fix that themselves.
  const faults = [...redirectFaults(parseRedirects(contentFolder.redirects), { ...contentFolder, products })];
  if (faults.length > 0)
    throw new Error(
      faults.map(([from, fault]) => `${REDIRECTS_PATH}: the rule for ${from} ${fault}.`).join('\n'),
    );
  const destinations = { products: builtProducts, pages: shownSlugs.map((slug) => `/${slug}`) };
  return new Response(
    categoryRewrites(menuCategories) + redirectsFile(destinations, parseRedirects(builtContent.redirects)),
  );
}
