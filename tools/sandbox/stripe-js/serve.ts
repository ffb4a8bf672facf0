import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { Hono } from 'hono';
import type { Faults } from '../faults.ts';

/** Points Stripe's loader at the stand-in, in a page or script that is being served. */
export function withStripeStandIn(text: string): string {
  return text
    .replace(/<link rel="preconnect" href="https:\/\/js\.stripe\.com"[^>]*>/, '')
    .replace(/(?<=["'`])https:\/\/js\.stripe\.com(?=["'`])/g, '/__sandbox');
}

const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

/** The stand-in's script, with and without a wallet. Each is bundled when it is first asked for. */
const scripts = new Map<boolean, string>();

async function scriptFor(hasWallet: boolean): Promise<string> {
  if (!scripts.has(hasWallet)) {
    const { outputFiles } = await build({
      entryPoints: [beside('stripe.ts')],
      bundle: true,
      write: false,
      define: { HAS_WALLET: String(hasWallet) },
    });
    scripts.set(hasWallet, outputFiles[0]?.text ?? '');
  }
  return scripts.get(hasWallet) ?? '';
}

/** Serves the stand-in of Stripe.js, and its styles. */
export function stripeJsRoutes(faults: Faults): Hono {
  return new Hono()
    .get('/:release/stripe.js', async (c) =>
      c.body(await scriptFor(!faults.noWallet), 200, { 'Content-Type': 'text/javascript; charset=utf-8' }),
    )
    .get('/stripe.css', async (c) =>
      c.body(await readFile(beside('stripe.css'), 'utf8'), 200, { 'Content-Type': 'text/css' }),
    );
}
