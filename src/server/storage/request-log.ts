import { findRepeat, withRequest, type KeyedRequest } from '../../domain/idempotency.ts';
import { resetIfDamaged } from './derived.ts';
import { documents } from './documents.ts';
import type { Store } from './store.ts';

/**
 * Records the idempotency key of a request that changes no document of its own, such as one that only sends
 * an e-mail. Says whether the request is a repeat, and when it first arrived. Refuses a key that was used
 * with other contents.
 */
export function logRequest(
  store: Store,
  request: KeyedRequest,
): Promise<{ isRepeat: boolean; firstAt: number }> {
  const shard = resetIfDamaged(documents.requestLog(request.key.slice(0, 2)));
  return store.updateWithResult(shard, (stored) => {
    const log = stored ?? { requests: [] };
    const earlier = findRepeat(log, request);
    return {
      next: earlier ? stored : withRequest(log, request),
      result: { isRepeat: earlier !== undefined, firstAt: (earlier ?? request).at },
    };
  });
}
