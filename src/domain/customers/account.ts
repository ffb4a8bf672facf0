import type { Account, Choice } from './account.stored.ts';
import type { Address, Customer, Profile } from './customer.stored.ts';

/** How long a "Find my orders" link works. The privacy page states this too. */
export const LINK_MINUTES = 30;

export const NEW_ACCOUNT: Account = { orderSerials: [], mailboxes: [] };

/** The details that prefill the checkout form. */
export interface KnownDetails {
  profile: Profile | null;
  address: Address | null;
}

interface PastOrder {
  placedAt: number;
  customer: Customer | null;
  delivery: { rate: { pickUp: string | null } | null };
}

/** What the shopper has saved or else what they last gave in `orders`, which are newest first. */
export function knownDetails(account: Account | null, orders: readonly PastOrder[]): KnownDetails {
  function resolve<T>(
    choice: Choice<T> | undefined,
    order: PastOrder | undefined,
    detailOf: (customer: Customer) => T,
  ): T | null {
    if (choice && 'saved' in choice) return choice.saved;
    return order?.customer && order.placedAt > (choice?.forgottenAt ?? -1) ? detailOf(order.customer) : null;
  }
  const shipped = orders.find(hasOwnAddress);
  return {
    profile: resolve(account?.profile, orders[0], ({ name, email }) => ({ name, email })),
    address: resolve(account?.address, shipped, ({ address }) => address),
  };
}

/**
 * Whether the order's address is the shopper's own. It is not for a pick-up, which has the shop's address, or for
 * an order of only gift cards, which has a blank one.
 */
export function hasOwnAddress({ customer, delivery }: Omit<PastOrder, 'placedAt'>): boolean {
  return !delivery.rate?.pickUp && customer?.address.line1 !== '';
}
