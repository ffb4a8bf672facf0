import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { asApiError } from '../../../client/api.ts';
import { Await } from '../../Await.tsx';

interface Props<T> {
  query: Pick<UseQueryResult<T | undefined>, 'data' | 'error'> & { refetch(): Promise<unknown> };
  /** What is being loaded, as in "Failed to fetch products". */
  what: string;
  children(data: T): ReactNode;
}

/** Shows a query's data, or a spinner until there is some. An error shows above any data that is kept. */
export function AwaitQuery<T>({ query: { data, error, refetch }, what, children }: Props<T>): ReactNode {
  const loaded = { data: data ?? null, error: error && asApiError(error), reload: () => void refetch() };
  return (
    <Await loaded={loaded} what={what}>
      {children}
    </Await>
  );
}
