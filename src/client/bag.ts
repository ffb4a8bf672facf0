import { atom, computed } from 'nanostores';
import { EMPTY_VIEW, withQuantity, type BagView } from '../domain/bag/bag.ts';
import type { Options } from '../domain/catalogue/product.ts';
import { sum } from '../domain/money.ts';
import { unitCount } from '../domain/pricing/pricing.ts';
import { api, asApiError, read, refusal, send } from './api.ts';
import { bagChannel, countInCookie, showBagCount } from './bag-count.ts';
import { refreshPage } from './live.ts';

interface Change {
  /** How the bag looks until the server answers. */
  preview?(bag: BagView): BagView;
  adds?: number;
  lineId?: number;
}

/** The server's last word (null before the first), and the changes that are on their way to it, in order. */
const $state = atom<{ confirmed: BagView | null; pending: Change[] }>({ confirmed: null, pending: [] });

/** The bag as it will be. A change that fails just leaves the list, which rolls it back. */
export const $bag = computed(
  $state,
  ({ confirmed, pending }) =>
    confirmed && pending.reduce((bag, change) => change.preview?.(bag) ?? bag, confirmed),
);

const $bagCount = computed([$bag, $state], (bag, { pending }) => {
  return (bag ? unitCount(bag.items) : countInCookie()) + sum(pending.map(({ adds = 0 }) => adds));
});

/** Counts the changes that this tab has made. */
export const $bagChanges = atom(0);

if (typeof window !== 'undefined') $bagCount.listen(showBagCount);

/** The last try at loading it failed, so what is shown may be out of date. */
export const $bagFailed = atom(false);

const MOST_RETRIES = 5;
let nextTry: ReturnType<typeof setTimeout> | undefined;
/** Counts the changes other than adds. */
let edits = 0;
let queue: Promise<unknown> = Promise.resolve();

/** One request at a time, so that answers cannot overtake each other and a first add makes one cookie. */
function inTurn(change: Change, request: () => Promise<BagView | null>): Promise<void> {
  $state.set({ ...$state.get(), pending: [...$state.get().pending, change] });
  const leave = (answer: BagView | null): void => {
    const { confirmed, pending } = $state.get();
    if (answer) $bagFailed.set(false);
    $state.set({ confirmed: answer ?? confirmed, pending: pending.filter((each) => each !== change) });
  };
  const done = queue.then(request).then(leave, (error: unknown) => {
    leave(null);
    throw error;
  });
  queue = done.catch(() => undefined);
  return done;
}

async function changeBag(change: Change, request: () => Promise<BagView | null>): Promise<void> {
  if (change.preview) edits++;
  try {
    await inTurn(change, request);
  } catch (error) {
    // It may have landed all the same.
    void refreshBag();
    throw error;
  } finally {
    if (!isBagChanging()) {
      bagChannel?.postMessage('changed');
      $bagChanges.set($bagChanges.get() + 1);
      void refreshPage();
    }
  }
}

export function loadBag(): Promise<void> {
  return inTurn({}, () => read(() => api.bag.$get()));
}

/** As `loadBag`, but a failure leaves what was shown, and is tried again a few times. */
export async function refreshBag(failures = 0): Promise<void> {
  clearTimeout(nextTry);
  await loadBag().catch((error: unknown) => {
    console.error('The bag could not be loaded', error);
    $bagFailed.set(true);
    if (failures < MOST_RETRIES)
      nextTry = setTimeout(() => void refreshBag(failures + 1), 2000 * 2 ** failures);
  });
}

/** Under the same `id`, the same item is added once, unless the bag has been edited in between. */
export async function addItem(
  id: string,
  productId: number,
  { sku, size, color }: Options & { sku: string },
  quantity = 1,
): Promise<void> {
  const json = { id: `${id}-${edits}`, productId, quantity, sku, size, color };
  await changeBag({ adds: quantity }, () => send(() => api.cart.$post({ json })));
  if (countInCookie() > 0 || !$bag.get()?.items.length) return;
  $state.set({ ...$state.get(), confirmed: EMPTY_VIEW });
  throw refusal(
    'Your bag needs cookies, and this browser is blocking them. Please allow them for this site.',
  );
}

export function setQuantity(lineId: number, quantity: number): Promise<void> {
  const change: Change = {
    lineId,
    preview: ({ items, withdrawn, code }) => ({
      code,
      items: withQuantity(items, lineId, quantity),
      withdrawn: withdrawn.filter(({ id }) => id !== lineId),
    }),
  };
  const line = api.cart[':id'];
  const param = { id: String(lineId) };
  return changeBag(change, async () => {
    // A run of quick clicks needs only its last number sent. That one's preview already covers this one.
    if ($state.get().pending.findLast((each) => each.lineId === lineId) !== change) return null;
    if (quantity > 0) return send(() => line.$patch({ param, json: { quantity } }));
    return send(() => line.$delete({ param })).catch((error: unknown) => {
      // It has gone already: in another tab, or by a try whose answer was lost.
      if (asApiError(error).status === 404) return read(() => api.bag.$get());
      throw error;
    });
  });
}

export function clearBag(): Promise<void> {
  return changeBag({ preview: () => EMPTY_VIEW }, () => send(() => api.cart.$delete()));
}

/** Null takes the code out. */
export function setCode(code: string | null): Promise<void> {
  return changeBag({ preview: (bag) => bag }, () =>
    send(() => (code ? api.bag.code.$put({ json: { code } }) : api.bag.code.$delete())),
  );
}

export function isBagChanging(): boolean {
  return $state.get().pending.some(({ preview, adds }) => preview ?? adds);
}

/** Resolves when the server has every change made so far. */
export async function bagSettled(): Promise<void> {
  await queue;
}
