import type { Shop } from '../../shop.ts';

export interface ApiEnv {
  Bindings: {
    shop: Shop;
    /** The client's network address, as the host knows it. */
    address: string;
  };
  Variables: {
    /** Null until the browser has its cookie. */
    browserId: string | null;
  };
}
