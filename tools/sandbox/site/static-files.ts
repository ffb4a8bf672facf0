import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, normalize } from 'node:path';
import { unescape } from 'node:querystring';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { getMimeType } from 'hono/utils/mime';
import { parse } from 'smol-toml';
import { z } from 'zod';
import type { Handler } from '../loopback.ts';
import { firstMatch, parseRules, type Rule } from './redirect-rules.ts';

const netlifySchema = z.object({
  headers: z.array(z.object({ for: z.string(), values: z.record(z.string(), z.string()) })).default([]),
  redirects: z.array(z.object({ from: z.string(), to: z.string(), status: z.int() })).default([]),
});

const COMPRESSORS = {
  br: (bytes: Buffer) => brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }),
  gzip: (bytes: Buffer) => gzipSync(bytes),
};

/** Files that have been compressed, by encoding and etag. */
const compressedFiles = new Map<string, Buffer>();

function compress(encoding: keyof typeof COMPRESSORS, bytes: Buffer, etag?: string): Buffer {
  const key = `${encoding} ${etag}`;
  const result = compressedFiles.get(key) ?? COMPRESSORS[encoding](bytes);
  if (etag) compressedFiles.set(key, result);
  return result;
}

/**
 * Serves a build as Netlify would: clean URLs, the 404 page, the rules in _redirects and netlify.toml, and
 * compression.
 */
export function staticFiles(siteDir: string, editText: (pageOrScript: string) => string): Handler {
  const rules = netlifySchema.parse(parse(readFileSync('netlify.toml', 'utf8')));
  const own = join(siteDir, '_redirects');
  const redirects: Rule[] = [
    ...parseRules(existsSync(own) ? readFileSync(own, 'utf8') : ''),
    ...rules.redirects,
  ];

  function find(path: string): { name: string; bytes: Buffer } | undefined {
    const plain = unescape(path);
    if (plain === '/_redirects') return undefined;
    for (const name of [plain, `${plain}.html`, `${plain}/index.html`]) {
      const file = join(siteDir, normalize(name));
      if (!existsSync(file) || !statSync(file).isFile()) continue;
      const bytes = readFileSync(file);
      return { name, bytes: /\.(html|js)$/.test(name) ? Buffer.from(editText(String(bytes))) : bytes };
    }
    return undefined;
  }

  return (request) => {
    const url = new URL(request.url);
    const { pathname, search } = url;
    if (!['GET', 'HEAD'].includes(request.method)) return new Response('Not Found', { status: 404 });
    const bare = pathname.replace(/(?<=^(\/[^/]+)+)\/$/, '');
    const existing = find(bare);
    if (existing && bare !== pathname)
      return new Response(null, { status: 301, headers: { Location: bare + search } });

    const rule = firstMatch(existing ? redirects.filter(({ force }) => force) : redirects, url);
    if (rule && [301, 302].includes(rule.status))
      return new Response(null, { status: rule.status, headers: { Location: rule.to } });
    const asked = rule ? undefined : existing;
    const rewrite = { to: rule?.to.split('?')[0] ?? '/404', status: rule?.status ?? 404 };
    const file = asked ?? find(rewrite.to);
    if (!file) return new Response('Not Found', { status: 404 });

    const type = getMimeType(file.name) ?? 'application/octet-stream';
    const etag = `W/"${createHash('md5').update(file.bytes).digest('hex')}"`;
    const headers = new Headers({
      'Content-Type': type,
      'Cache-Control': 'public, max-age=0, must-revalidate',
    });
    for (const { values } of rules.headers.filter((each) =>
      matches(each.for, asked ? pathname : rewrite.to),
    )) {
      for (const [name, value] of Object.entries(values)) headers.set(name, value);
    }
    headers.set('ETag', etag);
    if (asked && request.headers.get('If-None-Match') === etag)
      return new Response(null, { status: 304, headers });
    return compressed(request, file.bytes, { status: asked ? 200 : rewrite.status, headers }, etag);
  };
}

/** Compresses a response if the request allows. Given a file's `etag`, it compresses that file only once. */
export function compressed(
  request: Request,
  bytes: Buffer,
  init: { status: number; headers: Headers },
  etag?: string,
): Response {
  const { headers } = init;
  const accepted = request.headers.get('Accept-Encoding') ?? '';
  const encoding = (['br', 'gzip'] as const).find((name) => accepted.includes(name));
  if (!encoding || bytes.length < 1024 || !/text|json|xml/.test(headers.get('Content-Type') ?? '')) {
    return new Response(bytes.length > 0 ? new Uint8Array(bytes) : null, init);
  }
  headers.set('Content-Encoding', encoding);
  headers.append('Vary', 'Accept-Encoding');
  return new Response(new Uint8Array(compress(encoding, bytes, etag)), init);
}

function matches(pattern: string, path: string): boolean {
  return pattern.endsWith('*') ? path.startsWith(pattern.slice(0, -1)) : path === pattern;
}
