import { type QueryClient, useQueryClient } from '@tanstack/react-query';

/**
 * Waits for a request that changes data on the server, and returns its reply. If the reply holds a query's
 * new data, `cacheReply` can put that in the cache, and the query is then not fetched again.
 */
export type Save = <Reply>(
  request: Promise<Reply>,
  cacheReply?: (client: QueryClient, reply: Reply) => void,
) => Promise<Reply>;

/**
 * Returns the function that every change in the admin goes through. After a change, every query is marked
 * stale, and the queries in view are refetched. This happens after a failure too, because the server may have
 * made the change all the same.
 */
export function useSave(): Save {
  const client = useQueryClient();
  return async (request, cacheReply) => {
    await Promise.allSettled([request]);
    // A fetch that is still running may have read the old data, and must not overwrite the reply.
    const cancelled = client.getQueryCache().findAll({ fetchStatus: 'fetching' });
    await client.cancelQueries();
    await client.invalidateQueries({ refetchType: 'none' });
    try {
      const reply = await request;
      cacheReply?.(client, reply);
      return reply;
    } finally {
      void client.refetchQueries({
        type: 'active',
        predicate: (query) => query.state.isInvalidated || cancelled.includes(query),
      });
    }
  };
}
