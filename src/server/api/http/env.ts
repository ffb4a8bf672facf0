import type { Shop } from '../../shop.ts';

export interface ApiEnv {
  Bindings: {
    shop: Shop;
    /** The caller's IP address, as the hosting platform reports it. */
    address: string;
  };
  Variables: {
    /** A hash of the shopper's cookie, or null if the browser has no cookie yet. */
    browserId: string | null;
  };
}
