import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Context } from '@netlify/functions';
import { build } from 'esbuild';

/** The part of Netlify's context that the shop's functions read. */
type LocalContext = Pick<Context, 'ip' | 'waitUntil'> & { deploy: { context: string } };

export interface Functions {
  api(request: Request, context: LocalContext): Promise<Response>;
  webhook(request: Request, context: LocalContext): Promise<Response>;
  housekeeping(request: Request, context: LocalContext): Promise<void>;
  recovery(request: Request, context: LocalContext): Promise<void>;
  'drop-mail'(request: Request, context: LocalContext): Promise<void>;
  pictures(request: Request, context: LocalContext): Promise<void>;
}

/**
 * Bundles the Netlify functions into `outdir`. As in a real deploy, the bundle includes content/ as it is
 * now, and staff's changes to it (`patch`), so later edits do not reach the functions until the next build.
 */
export async function bundleFunctions(outdir: string, patch: object = {}): Promise<void> {
  await build({
    entryPoints: ['functions/*.ts'],
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    logLevel: 'silent',
    plugins: [
      {
        // sharp is native code, which cannot be bundled. Its path is absolute, because `outdir` may be outside the project.
        name: 'sharp',
        setup: ({ onResolve }) =>
          onResolve({ filter: /^sharp$/ }, () => ({ path: import.meta.resolve('sharp'), external: true })),
      },
      {
        name: 'published',
        setup: ({ onLoad }) =>
          onLoad({ filter: /catalogue.published\.json$/ }, () => ({
            contents: JSON.stringify(patch),
            loader: 'json',
          })),
      },
    ],
    banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
  });
}

export async function loadFunctions(folder: string): Promise<Functions> {
  const load = async <Name extends keyof Functions>(name: Name): Promise<Functions[Name]> =>
    (await import(pathToFileURL(join(folder, `${name}.mjs`)).href)).default;
  return {
    api: await load('api'),
    webhook: await load('webhook'),
    housekeeping: await load('housekeeping'),
    recovery: await load('recovery'),
    'drop-mail': await load('drop-mail'),
    pictures: await load('pictures'),
  };
}

/**
 * Builds the context that Netlify would pass to a function. Here the X-Forwarded-For header sets the client's
 * IP address, so that tests can act as many clients. On Netlify no header can do that.
 */
export function contextFor(request: Request, waitUntil: LocalContext['waitUntil']): LocalContext {
  const ip = request.headers.get('X-Forwarded-For')?.split(',')[0]?.trim() || '127.0.0.1';
  return { ip, waitUntil, deploy: { context: 'dev' } };
}
