import { type Context, Hono } from 'hono';
import qs from 'qs';
import type { z } from 'zod';
import type { Faults } from '../faults.ts';
import type { Account } from './account.ts';
import { StripeFault } from './errors.ts';
import {
  cancelIntent,
  changeAmount,
  createIntent,
  findIntent,
  intentChangeSchema,
  newIntentSchema,
  present,
} from './intents.ts';
import { createRefund, newRefundSchema } from './refunds.ts';
import { calculateTax, newCalculationSchema } from './tax.ts';

/** The part of Stripe's HTTP API that the shop calls, for the real SDK to talk to. */
export function stripeApi(account: Account, secretKey: string, faults: Faults): Hono {
  const { intents, replies } = account;

  /** A key that was used before gets its first reply again. Refusals are not remembered. */
  async function once(c: Context, act: (params: unknown) => object): Promise<Response> {
    const body = await c.req.text();
    const request = `${c.req.path} ${body}`;
    const key = c.req.header('Idempotency-Key');
    const first = key ? replies.get(key) : undefined;
    if (first && first.request !== request) {
      throw new StripeFault(400, 'This key was used with other parameters.', { type: 'idempotency_error' });
    }
    const reply = first?.reply ?? act(qs.parse(body, { arrayLimit: 1000 }));
    if (key && !first) replies.save({ id: key, request, reply });
    return c.json(reply);
  }

  return new Hono()
    .use(async (c, next) => {
      if (faults.stripeDown) throw new StripeFault(500, 'Stripe is down.', { type: 'api_error' });
      if (c.req.header('Authorization') !== `Bearer ${secretKey}`)
        throw new StripeFault(401, 'Invalid API Key.');
      await next();
    })
    .post('/v1/payment_intents', (c) =>
      once(c, (params) => createIntent(intents, check(newIntentSchema, params))),
    )
    .get('/v1/payment_intents/:id', (c) => {
      const { expand } = qs.parse(new URL(c.req.url).search, { ignoreQueryPrefix: true });
      return c.json(present(findIntent(intents, c.req.param('id')), expand));
    })
    .post('/v1/payment_intents/:id/cancel', (c) =>
      once(c, () => present(cancelIntent(intents, c.req.param('id')))),
    )
    .post('/v1/payment_intents/:id', (c) =>
      once(c, (params) => changeAmount(intents, c.req.param('id'), check(intentChangeSchema, params).amount)),
    )
    .post('/v1/tax/calculations', (c) =>
      once(c, (params) => calculateTax(check(newCalculationSchema, params))),
    )
    .post('/v1/refunds', (c) => once(c, (params) => createRefund(account, check(newRefundSchema, params))))
    .get('/v1/refunds', (c) => list(c, account.refunds.all()))
    .get('/v1/disputes', (c) => list(c, account.disputes.all()))
    .notFound((c) => c.json({ error: new StripeFault(404, `Unrecognized request URL: ${c.req.path}`) }, 404))
    .onError((error, c) => {
      const fault =
        error instanceof StripeFault ? error : new StripeFault(500, error.message, { type: 'api_error' });
      return c.json({ error: fault }, fault.status);
    });
}

/** One payment's, newest first. */
function list(c: Context, all: { payment_intent: string }[]): Response {
  const data = all.filter(({ payment_intent }) => payment_intent === c.req.query('payment_intent')).reverse();
  return c.json({ object: 'list', data, has_more: false });
}

function check<T>(schema: z.ZodType<T>, params: unknown): T {
  const result = schema.safeParse(params);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const retired = issue?.code === 'unrecognized_keys' && issue.keys.includes('payment_method_types');
  throw new StripeFault(400, `${issue?.path.join('.')} ${issue?.message}`.trim(), {
    code: retired ? 'payment_method_types_no_longer_supported' : 'parameter_invalid',
  });
}
