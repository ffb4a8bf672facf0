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

interface LatestOrder {
  placedAt: number;
  customer: Customer | null;
  /** Whether the order was a pick-up, in which case its address is the shop's and not the customer's. */
  isPickUp: boolean;
}

export function knownDetails(account: Account | null, latest: LatestOrder | null): KnownDetails {
  function resolve<T>(choice: Choice<T> | undefined, ordered: T | undefined): T | null {
    if (choice && 'saved' in choice) return choice.saved;
    const isForgotten = choice && latest && latest.placedAt <= choice.forgottenAt;
    return isForgotten ? null : (ordered ?? null);
  }
  const customer = latest?.customer ?? undefined;
  return {
    profile: resolve(account?.profile, customer && { name: customer.name, email: customer.email }),
    address: resolve(account?.address, latest?.isPickUp ? undefined : customer?.address),
  };
}
