/** One of Netlify's redirects or rewrites. */
export interface Rule {
  from: string;
  /** The request must have exactly these query parameters. A value that begins with ":" matches any value. */
  query?: Record<string, string>;
  to: string;
  status: number;
  /** The rule applies even where a file exists at the address. */
  force?: boolean;
}

/** Parses the text of a `_redirects` file. */
export function parseRules(text: string): Rule[] {
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'));
  return lines.map((line) => {
    const [, from, conditions = '', to, status = '301', force] =
      /^(\/\S*)((?: +[^\s/=]+=\S*)*) +((?:\/|https?:)\S*)(?: +(\d{3})(!)?)?$/.exec(line) ?? [];
    if (!from || !to) throw new Error(`Netlify would not understand this line of _redirects: ${line}`);
    // As at Netlify, a query value in a rule is not URL-decoded, though the request's value is decoded before the
    // two are compared.
    const query = Object.fromEntries(
      conditions
        .split(' ')
        .filter(Boolean)
        .map((pair) => pair.split(/=(.*)/)),
    );
    return { from, to, status: Number(status), force: Boolean(force), ...(conditions && { query }) };
  });
}

/**
 * The first rule that matches, with its placeholders filled. Letter case counts, and a closing slash does
 * not.
 */
export function firstMatch(rules: readonly Rule[], url: URL): Rule | undefined {
  const segments = url.pathname.replace(/(?<=.)\/$/, '').split('/');
  for (const rule of rules) {
    const values = capture(rule, segments, url.searchParams);
    if (!values) continue;
    const to = rule.to.replace(/:([a-z]\w*)/gi, (whole, name: string) => values.get(name) ?? whole);
    // The request's query is passed on, unless the rule matches on a query or gives its own.
    return { ...rule, to: rule.query || to.includes('?') ? to : to.replace(/(?=#)|$/, url.search) };
  }
  return undefined;
}

function capture(
  { from, query }: Rule,
  segments: string[],
  params: URLSearchParams,
): Map<string, string> | null {
  const values = new Map<string, string>();
  const fits = (pattern: string, value: string | undefined): boolean =>
    pattern.startsWith(':') ? Boolean(value && values.set(pattern.slice(1), value)) : pattern === value;

  const patterns = from.split('/');
  if (patterns.at(-1) === '*') values.set('splat', segments.slice(patterns.length - 1).join('/'));
  else if (patterns.length !== segments.length) return null;
  if (!patterns.every((pattern, index) => pattern === '*' || fits(pattern, segments[index]))) return null;
  if (!query) return values;

  const conditions = Object.entries(query);
  const isMet = ([name, pattern]: [string, string]): boolean =>
    pattern.startsWith(':')
      ? fits(pattern, encodeURIComponent(params.get(name) ?? ''))
      : params.get(name) === pattern;
  return params.size === conditions.length && conditions.every(isMet) ? values : null;
}
