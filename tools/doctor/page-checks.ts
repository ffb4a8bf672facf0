import { type HttpResult, blocks, type Finding, ok, toDo, type FetchPath } from './finding.ts';

const SECURITY_HEADERS = [
  'Content-Security-Policy',
  'Referrer-Policy',
  'Strict-Transport-Security',
  'X-Content-Type-Options',
  'X-Frame-Options',
];

/** Domains and phone numbers that are reserved for examples. */
const SAMPLE = /[@./]example\.(com|org|net)\b|^tel:.*55501\d\d$/;

export function checkHome({ status }: HttpResult): Finding {
  return status === 200 ? ok('The home page is served.') : blocks(`The home page answers ${status}.`);
}

export function checkHeaders({ headers }: HttpResult): Finding {
  const missing = SECURITY_HEADERS.filter((name) => !headers.has(name));
  return missing.length === 0
    ? ok('Pages carry the security headers.')
    : toDo(`Pages lack ${missing.join(', ')}. See [[headers]] in netlify.toml.`);
}

export function checkCanonical({ text }: HttpResult, origin: string): Finding {
  const [, canonical = 'no address'] = /<link rel="canonical" href="([^"]*)"/.exec(text) ?? [];
  return canonical === `${origin}/`
    ? ok('Pages name this address to search engines.')
    : toDo(`Pages name ${canonical} to search engines. If this is the shop's main address, deploy again.`);
}

export async function checkCleanUrls(fetchPath: FetchPath): Promise<Finding> {
  const { status } = await fetchPath('/about');
  return status === 200
    ? ok('Clean URLs work.')
    : toDo(`/about answers ${status}, not 200. Turn on Pretty URLs, and remove any rule that redirects it.`);
}

/**
 * Checks that /products and one of its category links are served. A redirect rule could capture /products, and a
 * link such as /products?category=Hoodies works only if Netlify rewrites it by its query string.
 */
export async function checkCatalogue(fetchPath: FetchPath): Promise<Finding> {
  const { status, text } = await fetchPath('/products');
  if (status !== 200)
    return blocks(`/products answers ${status}, not 200. Remove any rule that redirects it.`);
  const [, link] = /href="(\/products\?category=[^"]+)"/.exec(text) ?? [];
  return !link || (await fetchPath(link)).text.includes('data-category="')
    ? ok('The catalogue and its categories are served.')
    : toDo(`${link} is not served as that category's page. Look for its rule in the deploy's _redirects.`);
}

export async function checkNotFound(fetchPath: FetchPath): Promise<Finding> {
  const { status } = await fetchPath('/no-such-page');
  return status === 404
    ? ok('An unknown page answers 404.')
    : toDo(`An unknown page answers ${status}, not 404. Remove any catch-all redirect.`);
}

export async function checkContactDetails(fetchPath: FetchPath): Promise<Finding> {
  const { status, text } = await fetchPath('/contact');
  if (status !== 200) return toDo(`/contact answers ${status}, so the contact details were not checked.`);
  const links = [...text.matchAll(/<a\s[^>]*?href="([^"]*)"/g)].map(([, href = '']) => href);
  const samples = [...new Set(links.filter((href) => SAMPLE.test(href)))];
  return samples.length === 0
    ? ok('The contact details are your own.')
    : toDo(`Replace the sample contact details in content/shop.json: ${samples.join(', ')}`);
}
