import type { Snapshot } from '../domain/snapshot.ts';
import type { Store } from './platform/store.ts';
import { readStock } from './stock/stock.ts';

export async function takeSnapshot(store: Store): Promise<Snapshot> {
  const { shelf } = await readStock({ store });
  return { shelf };
}
