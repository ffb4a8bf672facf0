import type { Health } from '../../domain/health/health.stored.ts';
import { newHealth } from '../../domain/health/problems.ts';
import { isSame } from '../../domain/same.ts';
import { resetIfDamaged } from './derived.ts';
import { documents } from './documents.ts';
import type { Store } from './store.ts';

const MAX_UNREADABLE = 50;

interface Context {
  store: Store;
  now(): number;
}

/** Changes the health document, and writes only if that makes a difference. With no `change`, it is a read. */
export function updateHealth(
  { store, now }: Context,
  change: (health: Health) => Partial<Health> = () => ({}),
): Promise<Health> {
  return store.update(resetIfDamaged(documents.health), (stored) => {
    const current = stored ?? newHealth(now());
    const next = { ...current, ...change(current) };
    return stored && isSame(next, stored) ? stored : next;
  });
}

/** Records that these documents are damaged or missing, so that the owner is told. */
export async function noteUnreadable(context: Context, keys: readonly string[]): Promise<void> {
  if (keys.length === 0) return;
  await updateHealth(context, ({ unreadable }) => ({
    unreadable: [...new Set([...unreadable, ...keys])].slice(0, MAX_UNREADABLE),
  }));
}
