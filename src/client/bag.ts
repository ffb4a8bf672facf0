import { atom, computed } from 'nanostores';
import { EMPTY_VIEW, withQuantity, type BagView } from '../domain/bag/bag.ts';
import { sum } from '../domain/money.ts';
import type { OrderLine } from '../domain/pricing/line.stored.ts';
import { unitCount } from '../domain/pricing/pricing.ts';
import { api, asApiError, read, refusal, newIdempotencyKey, send } from './api.ts';
import { bagChannel, countInCookie, showBagCount } from './bag-count.ts';
import { refreshShownProducts } from './live.ts';
import { unansweredAdds } from './unanswered-adds.ts';
import { arrival } from './visits.ts';

/** A request to the bag API that has not been answered yet. A plain reload has none of these fields. */
interface Change {
  /** The optimistic update: returns the bag as it should be shown until the server answers. */
  preview?(bag: BagView): BagView;
  /** How many units the request adds, so that the header's count can rise at once. */
  adds?: number;
  /** The bag line whose quantity the request sets. */
  lineId?: number;
}

/**
 * The bag that the server last returned (null before the first response), and the unanswered requests, oldest
 * first.
 */
const $state = atom<{ confirmed: BagView | null; pending: Change[] }>({ confirmed: null, pending: [] });

/**
 * The bag to show: the server's copy with each pending change applied. A change that fails is dropped from
 * the pending list, which rolls it back.
 */
export const $bag = computed(
  $state,
  ({ confirmed, pending }) =>
    confirmed && pending.reduce((bag, change) => change.preview?.(bag) ?? bag, confirmed),
);

const $bagCount = computed([$bag, $state], (bag, { pending }) => {
  return (bag ? unitCount(bag.items) : countInCookie()) + sum(pending.map(({ adds = 0 }) => adds));
});

/** Goes up each time this tab finishes changing the bag, so that the checkout page can listen for changes. */
export const $bagChanges = atom(0);

if (typeof window !== 'undefined') $bagCount.listen(showBagCount);

/** True if the last attempt to load the bag failed, so the bag shown may be out of date. */
export const $bagFailed = atom(false);

/** Stripe's publishable key. The server sends it along with any bag that is not empty. */
export const $publishableKey = atom<string | null>(null);

const MAX_RETRIES = 5;
let nextTry: ReturnType<typeof setTimeout> | undefined;
let queue: Promise<unknown> = Promise.resolve();

/**
 * Queues a bag request. Requests run one at a time, so that responses cannot arrive out of order.
 */
function enqueue(change: Change, request: () => Promise<BagView | null>): Promise<void> {
  $state.set({ ...$state.get(), pending: [...$state.get().pending, change] });
  const settle = (answer: BagView | null): void => {
    const { confirmed, pending } = $state.get();
    if (answer) $bagFailed.set(false);
    $state.set({ confirmed: answer ?? confirmed, pending: pending.filter((each) => each !== change) });
  };
  const done = queue.then(request).then(settle, (error: unknown) => {
    settle(null);
    throw error;
  });
  queue = done.catch(() => undefined);
  return done;
}

async function changeBag(change: Change, request: () => Promise<BagView | null>): Promise<void> {
  // An add button reuses the idempotency key of an add that got no response. Forget those keys: once the
  // shopper has edited the bag, the next press must count as a new add.
  unansweredAdds.clear();
  try {
    await enqueue(change, request);
  } catch (error) {
    // The server may have applied the change despite the error, so reload the bag.
    void refreshBag();
    throw error;
  } finally {
    announceChange();
  }
}

function announceChange(): void {
  if (isBagChanging()) return;
  bagChannel?.postMessage('changed');
  $bagChanges.set($bagChanges.get() + 1);
  void refreshShownProducts();
}

function loadBag(): Promise<void> {
  return enqueue({}, async () => {
    const { publishableKey, ...bag } = await read(() => api.bag.$get());
    if (publishableKey) $publishableKey.set(publishableKey);
    return bag;
  });
}

/**
 * Reloads the bag and never throws. After a failure the bag stays as shown, and the load is retried with
 * backoff.
 */
export async function refreshBag(failures = 0): Promise<void> {
  clearTimeout(nextTry);
  await loadBag().catch((error: unknown) => {
    console.error('The bag could not be loaded', error);
    $bagFailed.set(true);
    if (failures < MAX_RETRIES)
      nextTry = setTimeout(() => void refreshBag(failures + 1), 2000 * 2 ** failures);
  });
}

/**
 * Adds an item from a React component, as when the shopper undoes a removal. The add buttons on products use
 * adding/add-to-bag.ts instead.
 */
export async function addItem(
  { productId, sku, size, color, quantity, unitPrice, gift }: OrderLine,
  id = newIdempotencyKey(),
): Promise<void> {
  const item = gift
    ? { id, giftCard: { amount: unitPrice, to: gift.to || undefined, message: gift.message } }
    : { id, productId, quantity, sku, size, color };
  const json = { ...item, arrival: arrival || undefined };
  await changeBag({ adds: quantity }, () => send(() => api.cart.$post({ json })));
  requireBagCookie();
}

/** Throws if the browser did not keep the bag's cookies. Call this after an add has succeeded. */
export function requireBagCookie(): void {
  if (countInCookie() > 0) return;
  $state.set({ ...$state.get(), confirmed: EMPTY_VIEW });
  throw refusal(
    'Your bag needs cookies, and this browser is blocking them. Please allow them for this site.',
  );
}

/**
 * Updates the bag after an add button has sent its own request. `answer` is the bag from that response, or
 * null if there is none or it may be out of date, in which case the bag is reloaded.
 */
export async function noteAdded(answer: BagView | null): Promise<void> {
  // Reload if the bag was last seen empty. Stripe's publishable key comes only with a reload of a bag that has
  // items, so this page may still lack it.
  const { confirmed, pending } = $state.get();
  const isLatest = answer !== null && pending.length === 0 && confirmed?.items.length !== 0;
  await (isLatest ? enqueue({}, async () => answer) : refreshBag());
  announceChange();
}

export function setQuantity(lineId: number, quantity: number): Promise<void> {
  const change: Change = {
    lineId,
    preview: ({ items, withdrawn, ...rest }) => ({
      ...rest,
      items: withQuantity(items, lineId, quantity),
      withdrawn: withdrawn.filter(({ id }) => id !== lineId),
    }),
  };
  const line = api.cart[':id'];
  const param = { id: String(lineId) };
  return changeBag(change, async () => {
    // Skip this request if a later one sets the same line: after several quick clicks, only the last quantity
    // needs to be sent.
    if ($state.get().pending.findLast((each) => each.lineId === lineId) !== change) return null;
    if (quantity > 0) return send(() => line.$patch({ param, json: { quantity } }));
    return send(() => line.$delete({ param })).catch((error: unknown) => {
      // A 404 means that the line was already removed, in another tab or by a try whose response was lost.
      if (asApiError(error).status === 404) return read(() => api.bag.$get());
      throw error;
    });
  });
}

export function clearBag(): Promise<void> {
  return changeBag({ preview: () => EMPTY_VIEW }, () => send(() => api.cart.$delete()));
}

/** Enters a discount code or a gift card's code, or removes the discount code if given null. */
export function setCode(code: string | null): Promise<void> {
  return changeBag({ preview: (bag) => bag }, () =>
    send(() => (code ? api.bag.code.$put({ json: { code } }) : api.bag.code.$delete())),
  );
}

export function removeGiftCard(giftCard: string): Promise<void> {
  return changeBag({ preview: (bag) => bag }, () =>
    send(() => api.bag.code.$delete({ query: { giftCard } })),
  );
}

export function isBagChanging(): boolean {
  return $state.get().pending.some(({ preview, adds }) => preview ?? adds);
}

/** Resolves once every bag request queued so far has finished. */
export async function bagSettled(): Promise<void> {
  await queue;
}
