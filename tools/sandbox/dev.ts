// The command that `netlify dev` runs. It starts Astro's dev server and local stand-ins for Stripe and mail.
// The Netlify CLI serves the functions and Blobs itself, and proxies all other requests to this server.
import { getRequestListener } from '@hono/node-server';
import { type AstroIntegration, dev } from 'astro';
import { controls } from './controls.ts';
import { isPortBusy, LOOPBACK } from './loopback.ts';
import { SANDBOX_KEYS, startStandIns } from './stand-ins.ts';
import { withStripeStandIn } from './stripe-js/serve.ts';

const { URL: shopUrl, STRIPE_API_URL, SMTP_URL, STRIPE_SECRET_KEY } = process.env;
if (!shopUrl || !STRIPE_API_URL || !SMTP_URL)
  throw new Error('Start this with `netlify dev` or `npm run dev`.');

/**
 * The port for a stand-in to listen on, from its service's URL in netlify.toml. If .env points the service at
 * another host, the stand-in gets no calls, so it takes any free port (0).
 */
const portOf = (url: string): number => (new URL(url).hostname === LOOPBACK ? Number(new URL(url).port) : 0);

const standIns = await startStandIns({
  dataDir: '.netlify/sandbox',
  shopUrl,
  callShop: fetch,
  ports: { stripe: portOf(STRIPE_API_URL), mail: portOf(SMTP_URL) },
}).catch((error: unknown) => {
  if (!isPortBusy(error)) throw error;
  console.error(`Port ${error.port} is already in use. Is another \`netlify dev\` running?`);
  process.exit(1);
});

const app = controls({
  standIns,
  builds: () => [],
  runHousekeeping: async () =>
    void (await fetch(`${shopUrl}/.netlify/functions/housekeeping`, { method: 'POST' })),
  // There is nothing to wait for: the Netlify CLI finishes a function's `waitUntil` work before it answers.
  settled: async () => undefined,
});

const sandbox: AstroIntegration = {
  name: 'sandbox',
  hooks: {
    'astro:config:setup': ({ updateConfig }) => {
      if (STRIPE_SECRET_KEY !== SANDBOX_KEYS.STRIPE_SECRET_KEY) return;
      const transform = (code: string, id: string): string | null =>
        id.includes('stripe-js') ? withStripeStandIn(code) : null;
      updateConfig({ vite: { plugins: [{ name: 'stripe-stand-in', transform }] } });
    },
    'astro:server:setup': ({ server }) => {
      // The Netlify CLI does not apply netlify.toml's rewrite for the admin in front of a dev server.
      server.middlewares.use((request, _, next) => {
        request.url = request.url?.replace(/^\/admin\/[^?]*/, '/admin');
        next();
      });
      const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
      server.middlewares.use((request, response, next) =>
        request.url?.startsWith('/__sandbox') ? listener(request, response) : next(),
      );
    },
  },
};

await dev({
  integrations: [sandbox],
  server: { host: LOOPBACK, port: 4321 },
  vite: { server: { strictPort: true } },
});
