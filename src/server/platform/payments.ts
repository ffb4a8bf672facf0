// What the shop asks of its payment provider, in the shop's own terms.
import type { Address } from '../../domain/customers/customer.stored.ts';
import type { Cents } from '../../domain/money.ts';
import type { OrderCopy } from '../../domain/orders/order-draft.stored.ts';
import type { Order, PaymentKind, Refund } from '../../domain/orders/order.stored.ts';
import type { Tax } from '../../domain/pricing/shares.ts';
import type { PaymentEvent } from './payment-event.ts';
import type { StripeSetup } from './stripe-setup.ts';
import type { TaxableSale, TaxEntry } from './stripe-tax.ts';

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
  /** The checkout's payment attempt that this payment is for. Null for some payments made by earlier releases. */
  attemptId: string | null;
  /**
   * Whether the payment allows every payment method that the checkout page offers, which the page needs in
   * order to confirm it. False for payments made by earlier releases of the shop, which allowed fewer.
   */
  takesEveryMethod: boolean;
  /** Made in Stripe's test mode, where no money moves. */
  test: boolean;
  /** When Stripe charged the card. */
  paidAt?: number | undefined;
  /** The id of the tax calculation that the shop must record at Stripe once this is paid. */
  taxId?: string | undefined;
  card: { brand: string; last4: string } | null;
  /** Stripe's card fingerprint, which is the same for all payments made with one card number. */
  cardId?: string | undefined;
  /** What Stripe keeps of the order, from which it can be rebuilt. */
  record?: {
    createdAt: number;
    copy: OrderCopy | null;
    /** The order's serial and the secret in its link. Null until the order has been created. */
    order: Pick<Order, 'serial' | 'token'> | null;
  };
}

interface NewPayment {
  checkoutId: string;
  attemptId: string;
  description: string;
  /** The id of Stripe's tax calculation, if the sale is taxed. */
  taxId: string | null;
  /** The order that paying will make. Its total, less its gift cards, is the amount to charge. */
  draft: OrderCopy;
}

export interface Dispute {
  id: string;
  update: Omit<NonNullable<Order['dispute']>, 'since'>;
  amount: Cents;
  /** The bank's reason, such as "product not received". */
  reason: string;
  /** The dispute's page in Stripe's dashboard. */
  url: string;
  /** True if evidence has been staged or submitted. */
  hasEvidence: boolean;
}

/** Stripe's text fields for the evidence in a dispute. */
export type Evidence = Partial<
  Record<
    | 'customer_name'
    | 'customer_email_address'
    | 'product_description'
    | 'shipping_address'
    | 'shipping_carrier'
    | 'shipping_date'
    | 'shipping_tracking_number',
    string | undefined
  >
>;

/** `at` is when Stripe made the refund. */
export type RefundUpdate = Pick<Refund, 'id' | 'amount' | 'status'> & { at?: number };

export interface Payments {
  /** Creates the payment for an attempt. A second call for the same attempt returns the same payment. */
  create(payment: NewPayment): Promise<Payment>;
  get(id: string): Promise<Payment | null>;
  /** Tries to cancel a payment, and returns its resulting state, which may turn out to be paid. */
  cancel(id: string): Promise<Payment | null>;
  /** Calculates a sale's tax with Stripe Tax. Stripe charges the shop for each call. */
  calculateTax(sale: TaxableSale): Promise<Tax & { id: string }>;
  /** Adds a sale or a reversal to Stripe's tax reports, once. Returns its id, or "" if it was there already. */
  recordTax(entry: TaxEntry): Promise<string>;
  /** The shop's own address, as Stripe Tax has it. */
  taxAddress(): Promise<Address>;
  /**
   * Refunds part or all of a payment. Two calls with the same `id` make one refund, and a refund that Stripe
   * rejects is returned as failed. `isOverdue` allows a second idempotency key if Stripe keeps replaying a
   * 500.
   */
  refund(paymentId: string, id: string, amount: Cents, isOverdue: boolean): Promise<RefundUpdate>;
  /** A payment's refunds, oldest first. */
  refundsOf(paymentId: string): Promise<RefundUpdate[]>;
  disputeOf(paymentId: string): Promise<Dispute | null>;
  /**
   * Saves evidence on a dispute as a draft. Evidence can be submitted only once, so submitting is left to the
   * owner.
   */
  stageEvidence(disputeId: string, evidence: Evidence): Promise<void>;
  /** Writes an order's number on its payment. */
  label(order: Order): Promise<void>;
  /** The payments that were created since a time, newest first. */
  listSince(time: number): Promise<Payment[]>;
  /** The ids of the payments that have had a refund or a dispute since a time. */
  listRefundedOrDisputedSince(time: number): Promise<string[]>;
  /** Throws a "not_configured" refusal if Stripe does not accept the shop's key. */
  checkKey(): Promise<void>;
  readSetup(): Promise<StripeSetup>;
  /**
   * Stripe's fee for a paid payment, or null if it is not known yet. The fee is 0 for a test payment that
   * Stripe cannot find, as after a switch to live keys.
   */
  feeOf(paymentId: string, isTest: boolean): Promise<Cents | null>;
  /** Checks a webhook's signature against its raw text. */
  readEvent(text: string, signature: string): Promise<PaymentEvent>;
}
