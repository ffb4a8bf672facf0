import { setTimeout as sleep } from 'node:timers/promises';
import type Stripe from 'stripe';
import type { Cents } from '../../domain/money.ts';
import type { OrderDraft } from '../../domain/orders/order-draft.stored.ts';
import type { Order, PaymentKind, Refund } from '../../domain/orders/order.stored.ts';
import type { Tax } from '../../domain/pricing/shares.ts';
import { invalid, Refusal } from '../../domain/refusal.ts';
import { PAYMENT_METHOD_TYPES } from '../../protocol.ts';
import { requireStripe, type Config } from './config.ts';
import { ID_PATTERN } from './ids.ts';
import { orderAsMetadata } from './order-metadata.ts';
import { readPaymentEvent, type PaymentEvent } from './payment-event.ts';
import { calculateTax, type TaxableSale } from './stripe-tax.ts';

export const PAYMENT_ID_PATTERN = /^pi_\w{1,80}$/;

/** A PaymentIntent, in the shop's terms. */
export interface Payment {
  id: string;
  kind: PaymentKind;
  state: 'open' | 'processing' | 'paid' | 'cancelled';
  clientSecret: string;
  /** The amount received in US cents, or 0 if the payment is in another currency. */
  received: Cents;
  /**
   * The checkout being paid for. Null for a payment of another site or deploy context on the Stripe account.
   */
  checkoutId: string | null;
  /**
   * The checkout's payment attempt that this payment is for. Null for some payments made by earlier releases.
   */
  attemptId: string | null;
  /**
   * Whether the payment allows every payment method that the checkout page offers, which the page needs in
   * order to confirm it. False for payments made by earlier releases of the shop, which allowed fewer.
   */
  takesEveryMethod: boolean;
  /** Made in Stripe's test mode, where no money moves. */
  test: boolean;
  card: { brand: string; last4: string } | null;
  /** Stripe's card fingerprint, which is the same for all payments made with one card number. */
  cardId?: string | undefined;
}

interface NewPayment {
  checkoutId: string;
  attemptId: string;
  description: string;
  /** The id of Stripe's tax calculation, if the sale is taxed. */
  taxId: string | null;
  /** The order that paying will make. Its total is the amount to charge. */
  draft: Omit<OrderDraft, 'payment'>;
}

export type DisputeUpdate = Omit<NonNullable<Order['dispute']>, 'since'>;
type RefundUpdate = Pick<Refund, 'id' | 'amount' | 'status'>;

export interface Payments {
  /** Creates the payment for an attempt. A second call for the same attempt returns the same payment. */
  create(payment: NewPayment): Promise<Payment>;
  get(id: string): Promise<Payment | null>;
  /** Tries to cancel a payment, and returns its resulting state, which may turn out to be paid. */
  cancel(id: string): Promise<Payment | null>;
  /** Calculates a sale's tax with Stripe Tax. Stripe charges the shop for each call. */
  calculateTax(sale: TaxableSale): Promise<Tax & { id: string }>;
  /**
   * Refunds part or all of a payment. Two calls with the same `id` make one refund, and a refund that Stripe
   * rejects is returned as failed. `isOverdue` allows a second idempotency key if Stripe keeps replaying a
   * 500.
   */
  refund(paymentId: string, id: string, amount: Cents, isOverdue: boolean): Promise<RefundUpdate>;
  /** A payment's refunds, oldest first. */
  refundsOf(paymentId: string): Promise<RefundUpdate[]>;
  disputeOf(paymentId: string): Promise<DisputeUpdate | null>;
  /**
   * Stripe's fee for a paid payment, or null if it is not known yet. The fee is 0 for a test payment that
   * Stripe cannot find, as after a switch to live keys.
   */
  feeOf(paymentId: string, isTest: boolean): Promise<Cents | null>;
  /** Checks a webhook's signature against its raw text. */
  readEvent(text: string, signature: string): Promise<PaymentEvent>;
}

const MAX_BUSY_TRIES = 6;

const STATES: Partial<Record<Stripe.PaymentIntent.Status, Payment['state']>> = {
  succeeded: 'paid',
  canceled: 'cancelled',
  processing: 'processing',
};

export function connectStripe(config: Config, fetch: typeof globalThis.fetch): Payments {
  // The SDK is imported on first use, so that requests that do not need Stripe do not wait for it to load.
  async function client(): Promise<Stripe> {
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
    // Release 2 of the shop wrote the attempt's id as `dealId`.
    const { checkoutId = '', context, dealId = null, attemptId = dealId } = intent.metadata;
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
      card: card?.brand && card.last4 ? { brand: card.brand, last4: card.last4 } : null,
      cardId: card?.fingerprint ?? undefined,
    };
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
            amount: draft.totals.total,
            currency: 'usd',
            allowed_payment_method_types: [...PAYMENT_METHOD_TYPES],
            description,
            // The address goes only in the metadata, not in `shipping`. The browser sets `shipping` when it
            // confirms the payment, and Stripe does not let it change a value that the server has set.
            metadata: { checkoutId, attemptId, context: config.context, ...orderAsMetadata(draft) },
            ...(taxId && { hooks: { inputs: { tax: { calculation: taxId } } } }),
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
          status: outcomeOf(dispute),
          dueBy: dueBy && dueBy * 1000,
          refundable: dispute.is_charge_refundable,
        };
      }),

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

function outcomeOf({ status }: Stripe.Dispute): DisputeUpdate['status'] {
  if (/response|review/.test(status)) return 'open';
  return (['lost', 'prevented'] as const).find((outcome) => outcome === status) ?? 'won';
}

function toRefundUpdate({ id, amount, status, metadata }: Stripe.Refund): RefundUpdate {
  const ended = status === 'failed' || status === 'canceled' ? 'failed' : 'pending';
  return { id: metadata?.refundId ?? id, amount, status: status === 'succeeded' ? status : ended };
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
