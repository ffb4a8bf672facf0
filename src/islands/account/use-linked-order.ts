import { useCallback, useEffect, useState } from 'react';
import { api, type ApiError, asApiError, read } from '../../client/api.ts';
import type { Receipt } from '../../domain/order.ts';

type LinkedOrder = { receipt: Receipt | undefined } | { error: ApiError } | 'loading';

/** The order named in the address, or else this browser's latest. */
export function useLinkedOrder(): [LinkedOrder, () => void] {
  const [order, setOrder] = useState<LinkedOrder>('loading');

  const load = useCallback(async (): Promise<void> => {
    const key = new URLSearchParams(location.search).get('order');
    setOrder('loading');
    try {
      const receipt = key
        ? await read(() => api.orders[':key'].$get({ param: { key: encodeURIComponent(key) } }))
        : (await read(() => api.orders.$get()))[0];
      setOrder({ receipt });
    } catch (error) {
      setOrder({ error: asApiError(error) });
    }
  }, []);

  useEffect(() => void load(), [load]);
  return [order, () => void load()];
}
