import { Hono, type Context } from 'hono';
import * as qs from 'neoqs';
import { z } from 'zod';
import type { Faults } from '../faults.ts';
import type { Account } from './account.ts';
import { TEST_METHODS } from './cards.ts';
import { missing, StripeFault } from './errors.ts';
import {
  cancelIntent,
  changeIntent,
  createIntent,
  findIntent,
  intentChangeSchema,
  newIntentSchema,
  present,
} from './intents.ts';
import { pay } from './pay.ts';
import {
  addEvidence,
  createRefund,
  evidenceSchema,
  moveDispute,
  newRefundSchema,
  presentDispute,
} from './refunds.ts';
import {
  createReversal,
  createTransaction,
  listTransactionLines,
  newReversalSchema,
  newTransactionSchema,
} from './tax-transactions.ts';
import { calculateTax, HEAD_OFFICE, newCalculationSchema, pageOfLines, presentCalculation } from './tax.ts';

/** The part of Stripe's HTTP API that the shop and tests/stripe call, for the real SDK to talk to. */
export function stripeApi(account: Account, secretKey: string, faults: Faults): Hono {
  const { intents, replies } = account;

  /**
   * Handles a write with Stripe's idempotency rules. A request that reuses an `Idempotency-Key` gets the
   * first reply again, even if that was an error. Only a request with invalid parameters is not remembered.
   */
  async function once<T>(c: Context, schema: z.ZodType<T>, act: (params: T) => object): Promise<Response> {
    const body = await c.req.text();
    const request = `${c.req.path} ${body}`;
    const key = c.req.header('Idempotency-Key');
    const first = key ? replies.get(key) : undefined;
    if (first && first.request !== request) {
      throw new StripeFault(400, 'This key was used with other parameters.', { type: 'idempotency_error' });
    }
    const params = check(schema, qs.parse(body, { arrayLimit: 1000 }));
    const { reply, status } = first ?? outcomeOf(() => act(params));
    if (key && !first) replies.save({ id: key, request, reply, ...(status && { status }) });
    return c.json(reply, status ?? 200, first ? { 'Idempotent-Replayed': 'true' } : {});
  }

  function outcomeOf(act: () => object): { reply: object; status?: StripeFault['status'] } {
    try {
      if (faults.stripeFailsWrites)
        throw new StripeFault(500, 'Something went wrong.', { type: 'api_error' });
      return { reply: act() };
    } catch (error) {
      if (!(error instanceof StripeFault)) throw error;
      return { reply: { error: error.toJSON() }, status: error.status };
    }
  }

  return new Hono()
    .use(async (c, next) => {
      if (faults.stripeDown) throw new StripeFault(500, 'Stripe is down.', { type: 'api_error' });
      if (c.req.header('Authorization') !== `Bearer ${secretKey}`)
        throw new StripeFault(401, 'Invalid API Key.');
      if (faults.stripeBusy) throw new StripeFault(429, 'Too many requests.', { code: 'rate_limit' });
      await next();
    })
    .post('/v1/payment_intents', (c) =>
      once(c, newIntentSchema, (params) => {
        return createIntent(intents, params, account.now());
      }),
    )
    .get('/v1/payment_intents', (c) => {
      const expand = c.req.query('expand[0]') === 'data.latest_charge' ? ['latest_charge'] : [];
      return list(c, intents.all(), (intent) => present(intent, expand));
    })
    .post('/v1/payment_intents/:id', (c) =>
      once(c, intentChangeSchema, (change) => present(changeIntent(intents, c.req.param('id'), change))),
    )
    .get('/v1/payment_intents/:id', (c) => {
      const { expand } = qs.parse(new URL(c.req.url).search, { ignoreQueryPrefix: true });
      return c.json(present(findIntent(intents, c.req.param('id')), expand));
    })
    .post('/v1/payment_intents/:id/cancel', (c) =>
      once(c, z.unknown(), () => present(cancelIntent(intents, c.req.param('id')))),
    )
    .post('/v1/payment_intents/:id/confirm', (c) =>
      once(c, z.strictObject({ payment_method: z.string() }), ({ payment_method }) => {
        const card = TEST_METHODS.get(payment_method) ?? missing('payment_method', payment_method);
        const { intent } = pay(
          account,
          { clientSecret: findIntent(intents, c.req.param('id')).client_secret, card },
          0,
        );
        const error = intent.last_payment_error;
        if (error) throw new StripeFault(402, error.message, error);
        return present(intent);
      }),
    )
    .post('/v1/tax/calculations', (c) =>
      once(c, newCalculationSchema, (params) => {
        if (!account.setup.isTaxActive)
          throw new StripeFault(400, 'Stripe Tax has not been activated on your account.', {
            code: 'stripe_tax_inactive',
          });
        const calculation = account.taxCalculations.save(calculateTax(params));
        return presentCalculation(calculation, Boolean(params.expand?.length));
      }),
    )
    .get('/v1/tax/calculations/:id/line_items', (c) => {
      const calculation =
        account.taxCalculations.get(c.req.param('id')) ?? missing('tax calculation', c.req.param('id'));
      return c.json(pageOfLines(calculation, Number(c.req.query('limit') ?? 10)));
    })
    .post('/v1/tax/transactions/create_from_calculation', (c) =>
      once(c, newTransactionSchema, (params) => createTransaction(account, params)),
    )
    .post('/v1/tax/transactions/create_reversal', (c) =>
      once(c, newReversalSchema, (params) => createReversal(account, params)),
    )
    .get('/v1/tax/transactions/:id/line_items', (c) =>
      c.json(listTransactionLines(account, c.req.param('id'))),
    )
    .post('/v1/refunds', (c) => once(c, newRefundSchema, (params) => createRefund(account, params)))
    .get('/v1/refunds', (c) => list(c, account.refunds.all()))
    .get('/v1/refunds/:id', (c) =>
      c.json(account.refunds.get(c.req.param('id')) ?? missing('refund', c.req.param('id'))),
    )
    .get('/v1/disputes', (c) => list(c, account.disputes.all(), presentDispute))
    .get('/v1/disputes/:id', (c) =>
      c.json(
        presentDispute(account.disputes.get(c.req.param('id')) ?? missing('dispute', c.req.param('id'))),
      ),
    )
    .post('/v1/disputes/:id', (c) =>
      once(c, evidenceSchema, (params) => presentDispute(addEvidence(account, c.req.param('id'), params))),
    )
    .get('/v1/webhook_endpoints', (c) => {
      const { webhookUrl: url, events: enabled_events } = account.setup;
      return list(c, [{ id: 'we_sandbox', status: 'enabled', url, enabled_events }]);
    })
    .get('/v1/payment_method_domains', (c) =>
      list(
        c,
        account.setup.walletDomains.map((name) => ({ id: name, domain_name: name, enabled: true })),
      ),
    )
    .get('/v1/tax/settings', (c) =>
      c.json(
        account.setup.isTaxActive
          ? { status: 'active', head_office: { address: HEAD_OFFICE } }
          : { status: 'pending' },
      ),
    )
    .post('/v1/disputes/:id/close', async (c) => {
      const dispute = account.disputes.get(c.req.param('id')) ?? missing('dispute', c.req.param('id'));
      await moveDispute(account, dispute.payment_intent, 'lost');
      return c.json(presentDispute({ ...dispute, status: 'lost' }));
    })
    .get('/v1/events', (c) =>
      c.json({
        object: 'list',
        data: account.webhooks.events().filter(({ type }) => type === c.req.query('type')),
        has_more: false,
      }),
    )
    .get('/v1/charges/:id', (c) => {
      const intent =
        intents.all().find(({ latest_charge }) => latest_charge?.id === c.req.param('id')) ??
        missing('charge', c.req.param('id'));
      return c.json({ ...intent.latest_charge, payment_intent: intent.id });
    })
    .notFound((c) => c.json({ error: new StripeFault(404, `Unrecognized request URL: ${c.req.path}`) }, 404))
    .onError((error, c) => {
      const fault =
        error instanceof StripeFault ? error : new StripeFault(500, error.message, { type: 'api_error' });
      return c.json({ error: fault }, fault.status);
    });
}

/** Responds with one page of a list, newest first. The query string can filter by payment or creation time. */
function list<T extends { id: string; payment_intent?: string; created?: number }>(
  c: Context,
  all: T[],
  show: (item: T) => object = (item) => item,
): Response {
  const { payment_intent, starting_after, limit = '10', 'created[gte]': since = '0' } = c.req.query();
  const matching = all
    .filter(
      (item) =>
        (!payment_intent || item.payment_intent === payment_intent) && (item.created ?? 0) >= Number(since),
    )
    .reverse();
  const rest = matching.slice(matching.findIndex(({ id }) => id === starting_after) + 1);
  return c.json({
    object: 'list',
    data: rest.slice(0, Number(limit)).map(show),
    has_more: rest.length > Number(limit),
  });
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
