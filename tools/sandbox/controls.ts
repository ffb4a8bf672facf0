import { Hono } from 'hono';
import { z } from 'zod';
import { dashboard, type SandboxState } from './dashboard.ts';
import { faultsSchema } from './faults.ts';
import { standInPicture } from './pictures.ts';
import type { Build } from './site/builder.ts';
import type { StandIns } from './stand-ins.ts';
import { stripeJsRoutes } from './stripe-js/serve.ts';
import { StripeFault } from './stripe/errors.ts';
import { pay } from './stripe/pay.ts';
import { moveDispute } from './stripe/refunds.ts';

export interface Controlled {
  standIns: StandIns;
  builds(): Build[];
  runHousekeeping(): Promise<void>;
  /** Waits for the background work that the Netlify functions have passed to `waitUntil`. */
  settled(): Promise<void>;
}

const confirmation = z.object({
  clientSecret: z.string(),
  card: z.string(),
  authentication: z.enum(['passed', 'failed']).optional(),
  processing: z.enum(['begins', 'ends']).optional(),
  form: z
    .object({ amount: z.number(), currency: z.string(), types: z.array(z.string()).optional() })
    .optional(),
  webhooks: z.int().min(0).max(50).default(1),
});

const verdict = z.object({
  paymentIntentId: z.string(),
  status: z.enum(['won', 'lost']),
  amount: z.int().min(1).optional(),
});

/** The routes under /__sandbox, by which tests and developers pay, inject faults and read the mail. */
export function controls({ standIns, builds, runHousekeeping, settled }: Controlled): Hono {
  const { stripe, mail, faults } = standIns;

  /**
   * The POST requests that the shop meant for other sites, such as outgoing webhooks. In the sandbox they go to
   * /__sandbox/web instead.
   */
  const posted: { address: string; headers: Record<string, string>; body: string }[] = [];

  const state = (): SandboxState => ({
    payments: stripe.intents.all().map(({ id, status, amount, latest_charge }) => {
      return { id, status, amount, refunded: latest_charge?.amount_refunded ?? 0 };
    }),
    mail: mail.caught(),
    builds: builds(),
  });

  return (
    new Hono()
      .basePath('/__sandbox')
      .get('/', (c) => c.html(dashboard(state())))
      .get('/state', (c) => c.json(state()))
      .get('/mail/:id', (c) => {
        const letter = mail.caught().find(({ id }) => id === c.req.param('id'));
        return letter ? c.html(letter.html) : c.notFound();
      })
      .get('/web', (c) => standInPicture(c.req.query('address') ?? ''))
      .post('/web', async (c) => {
        const { address = '' } = c.req.query();
        if (address.includes('missing')) return c.notFound();
        posted.push({ address, headers: c.req.header(), body: await c.req.text() });
        return c.body(null, 204);
      })
      .get('/posted', (c) => c.json(posted))
      .post('/pay', async (c) => {
        const { webhooks, ...card } = confirmation.parse(await c.req.json());
        const { intent, announced } = pay(stripe, card, webhooks);
        await announced;
        await settled();
        return c.json({ status: intent.status, error: intent.last_payment_error ?? undefined });
      })
      .post('/dispute', async (c) => {
        const { paymentIntentId, status, amount } = verdict.parse(await c.req.json());
        await stripe.webhooks.settled();
        await moveDispute(stripe, paymentIntentId, status, amount);
        await settled();
        return c.json({ done: true });
      })
      .post('/housekeeping', async (c) => {
        await runHousekeeping();
        await settled();
        return c.json({ done: true });
      })
      .post('/faults', async (c) => c.json(Object.assign(faults, faultsSchema.parse(await c.req.json()))))

      // Called by the stand-in for Stripe.js. As with the real Stripe, the answer does not wait for the
      // webhook.
      .post('/confirm', async (c) => {
        if (faults.stripeDown)
          throw new StripeFault(500, 'We could not reach Stripe.', { type: 'api_error' });
        const { intent } = pay(stripe, confirmation.parse(await c.req.json()), 1);
        return c.json({ status: intent.status, error: intent.last_payment_error ?? undefined });
      })
      .route('/', stripeJsRoutes(faults))

      .onError((error, c) => {
        if (error instanceof StripeFault) {
          const status = /status of (\w+)/.exec(error.message)?.[1];
          return c.json({ status, code: error.fields.code, message: error.message, error }, error.status);
        }
        const message = error instanceof z.ZodError ? z.prettifyError(error) : error.message;
        return c.json({ code: 'invalid_request', message }, 400);
      })
  );
}
