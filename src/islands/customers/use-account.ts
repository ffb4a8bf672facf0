import { useCallback, useEffect, useState } from 'react';
import { api, asApiError, read, send, type ApiError } from '../../client/api.ts';
import { bagChannel } from '../../client/bag-count.ts';
import { refreshBag } from '../../client/bag.ts';
import type { KnownDetails } from '../../domain/customers/account.ts';
import type { Receipt } from '../../domain/orders/receipt.ts';

interface Contents {
  orders: Receipt[];
  details: KnownDetails;
}

interface AccountState {
  account: Contents | { error: ApiError } | 'loading';
  reload(): Promise<void>;
  showDetails(details: KnownDetails): void;
  forgetBrowser(): Promise<void>;
}

export function useAccount(): AccountState {
  const [account, setAccount] = useState<AccountState['account']>('loading');

  const reload = useCallback(async (): Promise<void> => {
    try {
      const [orders, details] = await Promise.all([
        read(() => api.orders.$get()),
        read(() => api.account.$get()),
      ]);
      setAccount({ orders, details });
    } catch (error) {
      setAccount({ error: asApiError(error) });
    }
  }, []);

  useEffect(() => {
    void reload();
    // Reload when Back restores this page from the browser's cache, in case "Forget This Browser" was used
    // since.
    const onShow = ({ persisted }: PageTransitionEvent): void => {
      if (persisted) void reload();
    };
    addEventListener('pageshow', onShow);
    return () => removeEventListener('pageshow', onShow);
  }, [reload]);

  return {
    account,
    reload,
    showDetails: (details) => setAccount((now) => (now === 'loading' ? now : { ...now, details })),
    async forgetBrowser() {
      await send(() => api.account.$delete());
      // The loading state unmounts the account's forms, which also clears anything typed in them.
      setAccount('loading');
      await Promise.all([reload(), refreshBag()]);
      bagChannel?.postMessage('changed');
    },
  };
}
