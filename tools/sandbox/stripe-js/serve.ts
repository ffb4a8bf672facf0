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

/** Serves the stand-in of Stripe.js, and its styles. */
export function stripeJsRoutes(faults: Faults): Hono {
  const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
  return new Hono()
    .get('/:release/stripe.js', async (c) => {
      const { outputFiles } = await build({
        entryPoints: [beside('stripe.ts')],
        bundle: true,
        write: false,
        define: { HAS_WALLET: String(!faults.noWallet) },
      });
      return c.body(outputFiles[0]?.text ?? '', 200, { 'Content-Type': 'text/javascript; charset=utf-8' });
    })
    .get('/stripe.css', async (c) =>
      c.body(await readFile(beside('stripe.css'), 'utf8'), 200, { 'Content-Type': 'text/css' }),
    );
}
