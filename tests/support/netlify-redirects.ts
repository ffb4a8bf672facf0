import { parseAllRedirects } from '@netlify/redirect-parser';
import redirector from 'netlify-redirector';

/** Where Netlify's own parser and matcher send an address, given a `_redirects` file and netlify.toml. */
export async function netlifyMatcher(file) {
  const { redirects, errors } = await parseAllRedirects({
    redirectsFiles: [file],
    netlifyConfigPath: 'netlify.toml',
    configRedirects: [],
    minimal: false,
  });
  if (errors.length > 0) throw errors[0];
  const rules = redirects.map(({ from, query, ...rule }) => ({ ...rule, origin: from, params: query }));
  const matcher = await redirector.parseJSON(JSON.stringify(rules), {});

  return (address) => {
    const { pathname, search } = new URL(address, 'https://shop.test');
    const rule = matcher.match({
      scheme: 'https',
      host: 'shop.test',
      // Netlify's manual has rules written URL-encoded, and the matcher compares them with the path as it is.
      path: pathname,
      query: search.slice(1),
      headers: {},
      cookieValues: {},
      getHeader: () => '',
      getCookie: () => '',
    });
    return rule ? `${rule.status} ${rule.to}` : null;
  };
}
