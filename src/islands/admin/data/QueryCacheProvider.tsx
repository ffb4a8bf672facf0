import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';

/**
 * Gives its children a query cache that lasts as long as this component, which is mounted once per sign-in.
 * The next person to sign in gets a new cache, which even a late reply to an earlier save cannot reach.
 */
export function QueryCacheProvider({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(createQueryClient);
  useEffect(() => () => client.clear(), [client]);
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}

function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        // Each query calls `read` (client/api.ts), which already retries once, except after a 4xx.
        retry: false,
        // Offline, a query fails and shows its error. By default it would wait silently for the network.
        networkMode: 'always',
      },
    },
  });
}
