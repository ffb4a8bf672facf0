import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';

/** The categories that the shop's products have. It is empty until they have loaded. */
export function useCategories(): string[] {
  const { data = [] } = useScreenQuery(queries.inventory);
  return [...new Set(data.map(({ category }) => category))].sort();
}
