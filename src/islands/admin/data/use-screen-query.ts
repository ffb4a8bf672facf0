import { type QueryKey, useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import { useScreen } from '../navigation/use-screen.ts';

/**
 * `useQuery` for a component on one of the admin's screens. Screens stay mounted while hidden: a hidden
 * screen keeps its data and makes no calls, and refetches when it is shown again.
 */
export function useScreenQuery<Data, Key extends QueryKey>(
  options: Omit<UseQueryOptions<Data, Error, Data, Key>, 'enabled'>,
): UseQueryResult<Data> {
  return useQuery({ ...options, enabled: useScreen().isShowing });
}
