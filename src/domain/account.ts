import type { Account, Choice, Profile } from './account.schema.ts';
import type { Address } from './contact-details.schema.ts';
import type { Order } from './order.schema.ts';
import type { Receipt } from './order.ts';

/** How long a "Find my orders" link works. The privacy page states this too. */
export const LINK_MINUTES = 30;

/** What checkout is filled in with. */
export interface KnownDetails {
  profile: Profile | null;
  address: Address | null;
}

export function knownDetails(account: Account | null, latest: Order | null): KnownDetails {
  function resolve<T>(choice: Choice<T> | undefined, ordered: T | undefined): T | null {
    if (choice && 'saved' in choice) return choice.saved;
    const isForgotten = choice && latest && latest.placedAt <= choice.forgottenAt;
    return isForgotten ? null : (ordered ?? null);
  }
  const customer = latest?.customer ?? undefined;
  return {
    profile: resolve(account?.profile, customer && { name: customer.name, email: customer.email }),
    address: resolve(account?.address, customer?.address),
  };
}

export type PaymentCard = NonNullable<Receipt['card']>;

const BRAND_NAMES: Record<string, string> = {
  amex: 'American Express',
  diners: 'Diners Club',
  discover: 'Discover',
  jcb: 'JCB',
  mastercard: 'Mastercard',
  unionpay: 'UnionPay',
  visa: 'Visa',
};

/** "Visa ending in 4242" */
export function describeCard({ brand, last4 }: PaymentCard): string {
  return `${BRAND_NAMES[brand] ?? 'Card'} ending in ${last4}`;
}

/** Each card once, with the first of these orders that it paid for. */
export function cardsUsed(receipts: readonly Receipt[]): { card: string; receipt: Receipt }[] {
  return receipts
    .flatMap((receipt) => (receipt.card ? { card: describeCard(receipt.card), receipt } : []))
    .filter(({ card }, index, uses) => uses.findIndex((use) => use.card === card) === index);
}
