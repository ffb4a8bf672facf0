import type { Order } from './order.stored.ts';

export type PaymentCard = NonNullable<Order['payment']['card']>;

const BRAND_NAMES: Record<string, string> = {
  amex: 'American Express',
  diners: 'Diners Club',
  discover: 'Discover',
  jcb: 'JCB',
  mastercard: 'Mastercard',
  unionpay: 'UnionPay',
  visa: 'Visa',
};

/** Names a card, as in "Visa ending in 4242". */
export function describeCard({ brand, last4 }: PaymentCard): string {
  return `${BRAND_NAMES[brand] ?? 'Card'} ending in ${last4}`;
}

/** The distinct cards that paid for these orders, each with the first receipt on which it appears. */
export function cardsUsed<Receipt extends { card: PaymentCard | null }>(
  receipts: readonly Receipt[],
): { card: string; receipt: Receipt }[] {
  return receipts
    .flatMap((receipt) => (receipt.card ? { card: describeCard(receipt.card), receipt } : []))
    .filter(({ card }, index, uses) => uses.findIndex((use) => use.card === card) === index);
}
