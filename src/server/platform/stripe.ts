import { setTimeout as sleep } from 'node:timers/promises';
import type Stripe from 'stripe';
import type { Cents } from '../../domain/money.ts';
import { amountDue } from '../../domain/pricing/amount-due.ts';
import { invalid, Refusal } from '../../domain/refusal.ts';
import { PAYMENT_METHOD_TYPES } from '../../protocol.ts';
import { requireStripe, type Config } from './config.ts';
import { ID_PATTERN } from './ids.ts';
import { orderAsMetadata, orderInMetadata } from './order-metadata.ts';
import type { Dispute, Payment, Payments, RefundUpdate } from './payments.ts';
import { readStripeSetup } from './stripe-setup.ts';
import { readPaymentEvent } from './payment-event.ts';
import { calculateTax, readTaxAddress, recordTaxEntry } from './stripe-tax.ts';

const MAX_BUSY_TRIES = 6;
const PAGE_SIZE = 100;

const STATES: Partial<Record<Stripe.PaymentIntent.Status, Payment['state']>> = {
  succeeded: 'paid',
  canceled: 'cancelled',
  processing: 'processing',
};

export function connectStripe(config: Config, fetch: typeof globalThis.fetch): Payments {
  // The SDK is imported on first use, so that requests that do not need Stripe do not wait for it to load. Making a
  // client takes milliseconds, so the calls of one request share it.
  let made: Promise<Stripe> | undefined;
  const client = (): Promise<Stripe> => (made ??= makeClient());

  async function makeClient(): Promise<Stripe> {
    const { secretKey, apiUrl } = requireStripe(config);
    const { default: Sdk } = await import('stripe');
    const url = apiUrl ? new URL(apiUrl) : undefined;
    return new Sdk(secretKey, {
      httpClient: Sdk.createFetchHttpClient(fetch),
      // Two tries fit in the ten seconds that a shopper will wait.
      timeout: 4000,
      maxNetworkRetries: 1,
      telemetry: false,
      ...(url && { host: url.hostname, port: url.port, protocol: 'http' }),
    });
  }

  async function call<T>(request: (stripe: Stripe) => Promise<T>): Promise<T> {
    const stripe = await client();
    for (let tries = 1; ; tries++) {
      try {
        return await request(stripe);
      } catch (cause) {
        const refusal = refusalFor(cause);
        if (refusal.code !== 'busy' || tries === MAX_BUSY_TRIES) throw refusal;
        // Stripe's rate limit is per second. Retrying here saves the shopper from repeating the whole
        // request.
        await sleep(200 + Math.random() * 600);
      }
    }
  }

  function toPayment(intent: Stripe.PaymentIntent): Payment {
    // A payment created by release 2 of the shop has the id of its payment attempt in `dealId`, not `attemptId`.
    const { checkoutId = '', context, dealId = null, attemptId = dealId } = intent.metadata;
    const [, serial, token] = /^(\d+)-(\w+)$/.exec(intent.metadata.orderKey ?? '') ?? [];
    const charge = expanded(intent.latest_charge);
    const card = charge?.payment_method_details?.card;
    return {
      id: intent.id,
      kind: 'card',
      state: STATES[intent.status] ?? 'open',
      clientSecret: intent.client_secret ?? '',
      received: intent.currency === 'usd' ? intent.amount_received : 0,
      checkoutId: context === config.context && ID_PATTERN.test(checkoutId) ? checkoutId : null,
      attemptId,
      takesEveryMethod: 'attemptId' in intent.metadata,
      test: !intent.livemode,
      paidAt: charge?.created ? charge.created * 1000 : undefined,
      taxId: intent.metadata.taxId,
      card: card?.brand && card.last4 ? { brand: card.brand, last4: card.last4 } : null,
      cardId: card?.fingerprint ?? undefined,
      record: {
        createdAt: intent.created * 1000,
        copy: orderInMetadata(intent.metadata),
        order: serial && token ? { serial: Number(serial), token } : null,
      },
    };
  }

  /** Reads every page of one of Stripe's lists, from a time on. Each page is retried by itself. */
  async function listSince<T extends { id: string }, Result>(
    time: number,
    list: (stripe: Stripe, params: Stripe.RefundListParams) => Promise<Stripe.ApiList<T>>,
    convert: (item: T) => Result,
  ): Promise<Result[]> {
    const results: Result[] = [];
    let params: Stripe.RefundListParams = {
      created: { gte: Math.max(0, Math.floor(time / 1000)) },
      limit: PAGE_SIZE,
    };
    for (;;) {
      const { data, has_more } = await call((stripe) => list(stripe, params));
      results.push(...data.map(convert));
      const last = data.at(-1);
      if (!has_more || !last) return results;
      params = { ...params, starting_after: last.id };
    }
  }

  const get: Payments['get'] = (id) =>
    call((stripe) =>
      stripe.paymentIntents
        .retrieve(id, { expand: ['latest_charge'] })
        .then(toPayment, nullOn('resource_missing')),
    );

  return {
    get,

    create: ({ checkoutId, attemptId, description, taxId, draft }) =>
      call(async ({ paymentIntents }) => {
        const intent = await paymentIntents.create(
          {
            amount: amountDue(draft.totals),
            currency: 'usd',
            allowed_payment_method_types: [...PAYMENT_METHOD_TYPES],
            description,
            // The address goes only in the metadata, not in `shipping`. The browser sets `shipping` when it
            // confirms the payment, and Stripe does not let it change a value that the server has set.
            metadata: {
              checkoutId,
              attemptId,
              context: config.context,
              ...(taxId && { taxId }),
              ...orderAsMetadata(draft),
            },
          },
          { idempotencyKey: `${checkoutId}-${attemptId}` },
        );
        return toPayment(intent);
      }),

    async cancel(id) {
      const cancelled = await call((stripe) =>
        stripe.paymentIntents
          .cancel(id, { cancellation_reason: 'abandoned' })
          .then(toPayment, nullOn('payment_intent_unexpected_state', 'resource_missing')),
      );
      return cancelled ?? get(id);
    },

    async calculateTax(sale) {
      const tax = await call((stripe) =>
        calculateTax(stripe, sale).catch(nullOn('customer_tax_location_invalid')),
      );
      if (!tax)
        throw invalid([['address.postalCode', 'does not fit the rest of this address. Please check both']]);
      return tax;
    },

    recordTax: (entry) => call((stripe) => recordTaxEntry(stripe, entry)),

    taxAddress: async () => (await call(readTaxAddress)) ?? taxIsOff(),

    refund: (payment_intent, id, amount, isOverdue) =>
      call(({ refunds }) => {
        const create = (idempotencyKey: string): Promise<Stripe.Refund> =>
          refunds.create({ payment_intent, amount, metadata: { refundId: id } }, { idempotencyKey });
        return create(`${payment_intent}-${id}`)
          .catch((error: Stripe.errors.StripeError) => {
            // Stripe replays a 500 for a day under the same idempotency key. Every caller gets that replay,
            // so all of them move on to the same second key, and only one refund is made.
            const isDeadKey = error.statusCode === 500 && error.headers?.['idempotent-replayed'] === 'true';
            if (isDeadKey && isOverdue) return create(`${payment_intent}-${id}-again`);
            throw error;
          })
          .then(toRefundUpdate, (error: Stripe.errors.StripeError) => {
            if (error.type === 'StripeInvalidRequestError') return { id, amount, status: 'failed' as const };
            throw error;
          });
      }),

    refundsOf: (payment_intent) =>
      call(async ({ refunds }) =>
        (await refunds.list({ payment_intent, limit: 100 })).data.map(toRefundUpdate).reverse(),
      ),

    disputeOf: (payment_intent) =>
      call(async ({ disputes }) => {
        const [dispute] = (await disputes.list({ payment_intent, limit: 1 })).data;
        if (!dispute) return null;
        const dueBy = dispute.evidence_details.due_by;
        return {
          id: dispute.id,
          update: {
            status: outcomeOf(dispute),
            dueBy: dueBy && dueBy * 1000,
            refundable: dispute.is_charge_refundable,
            withdrawals: dispute.balance_transactions.map((transaction) => ({
              at: transaction.created * 1000,
              amount: transaction.amount < 0 ? dispute.amount : -dispute.amount,
              fee: feeInDollars(transaction),
            })),
          },
          amount: dispute.amount,
          reason: dispute.reason.replaceAll('_', ' '),
          url: `https://dashboard.stripe.com/${dispute.livemode ? '' : 'test/'}disputes/${dispute.id}`,
          hasEvidence: dispute.evidence_details.has_evidence,
        };
      }),

    async stageEvidence(id, evidence) {
      const given = Object.fromEntries(Object.entries(evidence).filter(([, text]) => text));
      await call(({ disputes }) => disputes.update(id, { evidence: given, submit: false }));
    },

    async label({ payment, number, serial, token }) {
      await call(({ paymentIntents }) =>
        paymentIntents.update(payment.id, {
          description: `Order ${number}`,
          metadata: { orderKey: `${serial}-${token}` },
        }),
      );
    },

    listSince: (time) =>
      listSince(
        time,
        ({ paymentIntents }, params) => paymentIntents.list({ ...params, expand: ['data.latest_charge'] }),
        toPayment,
      ),

    async listRefundedOrDisputedSince(time) {
      const paymentOf = ({ payment_intent }: Stripe.Refund | Stripe.Dispute): string[] =>
        typeof payment_intent === 'string' ? [payment_intent] : [];
      const refunded = await listSince(time, ({ refunds }, params) => refunds.list(params), paymentOf);
      const disputed = await listSince(time, ({ disputes }, params) => disputes.list(params), paymentOf);
      return [...new Set([...refunded, ...disputed].flat())];
    },

    checkKey: async () => void (await call(({ paymentIntents }) => paymentIntents.list({ limit: 1 }))),

    readSetup: () => call(readStripeSetup),

    feeOf: (id, isTest) =>
      call(async ({ paymentIntents }) => {
        const intent = await paymentIntents
          .retrieve(id, { expand: ['latest_charge.balance_transaction'] })
          .catch(nullOn('resource_missing'));
        if (!intent) return isTest ? 0 : null;
        const transaction = expanded(expanded(intent.latest_charge)?.balance_transaction);
        return transaction ? feeInDollars(transaction) : null;
      }),

    readEvent: async (text, signature) =>
      readPaymentEvent(await client(), text, signature, requireStripe(config).webhookSecret),
  };
}

function refusalFor(cause: unknown): Refusal {
  if (Object(cause).code === 'stripe_tax_inactive') taxIsOff(cause);
  const status = cause instanceof Error && 'statusCode' in cause ? cause.statusCode : null;
  if (status === 401 || status === 403) {
    const message =
      "Card payments are not working: Stripe does not accept the shop's key. Please let us know.";
    return new Refusal('not_configured', message, { cause });
  }
  // A 409 means that another call with the same idempotency key is still running.
  return status === 429 || status === 409
    ? new Refusal('busy', 'Our payment provider is very busy. Please try again in a moment.', {
        cause,
        retryAfterSeconds: 1,
      })
    : new Refusal('unavailable', 'We cannot reach our payment provider. Please try again in a moment.', {
        cause,
        retryAfterSeconds: 5,
      });
}

function taxIsOff(cause?: unknown): never {
  throw new Refusal(
    'tax_not_set_up',
    'This shop cannot work out sales tax yet, because Stripe Tax is not set up in its Stripe account.',
    { cause },
  );
}

function outcomeOf({ status }: Stripe.Dispute): Dispute['update']['status'] {
  if (/response|review/.test(status)) return 'open';
  return (['lost', 'prevented'] as const).find((outcome) => outcome === status) ?? 'won';
}

function toRefundUpdate({ id, amount, status, metadata, created }: Stripe.Refund): RefundUpdate {
  const ended = status === 'failed' || status === 'canceled' ? 'failed' : 'pending';
  return {
    id: metadata?.refundId ?? id,
    amount,
    status: status === 'succeeded' ? status : ended,
    ...(created && { at: created * 1000 }),
  };
}

/** Makes a `catch` handler that turns Stripe errors with these codes into null, and rethrows the rest. */
function nullOn(...codes: string[]): (error: Stripe.errors.StripeError) => null {
  return (error) => {
    if (error.code && codes.includes(error.code)) return null;
    throw error;
  };
}

/** The object in an expandable Stripe field, or null if the field is empty or holds only an id. */
function expanded<T extends object>(field: T | string | null | undefined): T | null {
  return typeof field === 'object' ? field : null;
}

/** A transaction's fee in US cents. Stripe states fees in the payout currency, which may not be dollars. */
function feeInDollars({ fee, exchange_rate }: Stripe.BalanceTransaction): Cents {
  return Math.round(fee / (exchange_rate ?? 1));
}
