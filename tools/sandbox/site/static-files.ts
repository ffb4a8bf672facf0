import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, normalize } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { getMimeType } from 'hono/utils/mime';
import { parse } from 'smol-toml';
import { z } from 'zod';
import type { Handler } from '../loopback.ts';

const netlifySchema = z.object({
  headers: z.array(z.object({ for: z.string(), values: z.record(z.string(), z.string()) })).default([]),
  redirects: z.array(z.object({ from: z.string(), to: z.string(), status: z.int() })).default([]),
});

const COMPRESSORS = {
  br: (bytes: Buffer) => brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }),
  gzip: (bytes: Buffer) => gzipSync(bytes),
};

/** Serves a build as Netlify would: clean URLs, the 404 page, the rules in netlify.toml, and compression. */
export function staticFiles(siteDir: string, editPage: (page: string) => string): Handler {
  const rules = netlifySchema.parse(parse(readFileSync('netlify.toml', 'utf8')));

  async function find(path: string): Promise<{ name: string; bytes: Buffer } | undefined> {
    for (const name of [path, `${path}.html`, `${path}/index.html`]) {
      const bytes = await readFile(join(siteDir, normalize(name))).catch(() => undefined);
      if (bytes)
        return { name, bytes: name.endsWith('.html') ? Buffer.from(editPage(String(bytes))) : bytes };
    }
    return undefined;
  }

  return async (request) => {
    const { pathname, search } = new URL(request.url);
    if (!['GET', 'HEAD'].includes(request.method)) return new Response('Not Found', { status: 404 });
    if (/^(\/[^/]+)+\/$/.test(pathname)) {
      return new Response(null, { status: 301, headers: { Location: pathname.slice(0, -1) + search } });
    }
    const asked = await find(pathname);
    const rewrite = rules.redirects.find(({ from }) => matches(from, pathname)) ?? {
      to: '/404',
      status: 404,
    };
    if (!asked && 'from' in rewrite && rewrite.status === 302) {
      const Location = rewrite.to.replace(':splat', pathname.slice(rewrite.from.length - 1)) + search;
      return new Response(null, { status: 302, headers: { Location } });
    }
    const file = asked ?? (await find(rewrite.to));
    if (!file) return new Response('Not Found', { status: 404 });

    const type = getMimeType(file.name) ?? 'application/octet-stream';
    const etag = `W/"${createHash('md5').update(file.bytes).digest('hex')}"`;
    const headers = new Headers({
      'Content-Type': type,
      'Cache-Control': 'public, max-age=0, must-revalidate',
    });
    for (const rule of rules.headers.filter((each) => matches(each.for, asked ? pathname : rewrite.to))) {
      for (const [name, value] of Object.entries(rule.values)) headers.set(name, value);
    }
    headers.set('ETag', etag);
    if (asked && request.headers.get('If-None-Match') === etag)
      return new Response(null, { status: 304, headers });
    return compressed(request, file.bytes, { status: asked ? 200 : rewrite.status, headers });
  };
}

export function compressed(
  request: Request,
  bytes: Buffer,
  init: { status: number; headers: Headers },
): Response {
  const { headers } = init;
  const accepted = request.headers.get('Accept-Encoding') ?? '';
  const encoding = (['br', 'gzip'] as const).find((name) => accepted.includes(name));
  if (!encoding || bytes.length < 1024 || !/text|json|xml/.test(headers.get('Content-Type') ?? '')) {
    return new Response(bytes.length > 0 ? new Uint8Array(bytes) : null, init);
  }
  headers.set('Content-Encoding', encoding);
  headers.append('Vary', 'Accept-Encoding');
  return new Response(new Uint8Array(COMPRESSORS[encoding](bytes)), init);
}

function matches(pattern: string, path: string): boolean {
  return pattern.endsWith('*') ? path.startsWith(pattern.slice(0, -1)) : path === pattern;
}
