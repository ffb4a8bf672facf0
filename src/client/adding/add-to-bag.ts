// Adds a product to the bag the moment that its button is pressed. Every page runs this without React or the typed API
// client, so it handles only success, and loads failed-add.ts for the rest.
import type { BagView } from '../../domain/bag/bag.ts';
import { describeItem, describeOptions, type Options } from '../../domain/catalogue/product.ts';
import { NEW_SHOPPER_COOKIE } from '../../protocol.ts';
import { countInCookie, showBagCount } from '../bag-count.ts';
import { cookieValue } from '../cookies.ts';
import { updateActions } from '../live.ts';
import { randomId } from '../random-id.ts';
import { toast, toastError } from '../toast.ts';

export interface ItemToAdd extends Options {
  productId: number;
  sku?: string | undefined;
  name: string;
  /** The word for the bag in messages. */
  noun: 'bag' | 'cart';
}

/** One press of an add button. `id` is its idempotency key. */
export interface Add extends ItemToAdd {
  id: string;
}

const STORAGE_KEY = 'adds';
const TIMEOUT_MS = 25_000;

/** The adds that have no outcome yet. They are also in sessionStorage, for the next page to send again. */
const pending = new Set<Add>();
/** Adds have overlapped since `pending` was last empty, so their answers may have come in any order. */
let haveOverlapped = false;

/**
 * The ids of the adds that failed without a refusal, by item. Such an add may have been carried out, so the next press
 * for the same item reuses its id.
 */
export const unansweredAdds = new Map<string, string>();

export async function addToBag(
  item: ItemToAdd,
  id = unansweredAdds.get(describeItem(item)) ?? randomId(),
): Promise<void> {
  const add = { ...item, id };
  const options = describeOptions(add);
  unansweredAdds.delete(describeItem(add));
  if (!cookieValue(NEW_SHOPPER_COOKIE))
    document.cookie = `${NEW_SHOPPER_COOKIE}=${randomId()}; path=/; max-age=600; samesite=lax`;
  const sent = postAdd(add);
  haveOverlapped = pending.size > 0;
  pending.add(add);
  savePending();
  showBagCount(countInCookie() + pending.size);
  updateActions(add.productId, ({ adding = [] }) => ({ adding: [...adding, options] }));

  const bag = await outcomeOf(add, sent).catch(() => failWithoutAnswer(add));
  if (bag) {
    const link = { textContent: 'Checkout', href: '/checkout' };
    toast(`Added to ${add.noun}`, `${describeItem(add)} has been added to your ${add.noun}.`, link);
  }
  pending.delete(add);
  savePending();
  updateActions(add.productId, ({ adding = [] }) => ({ adding: adding.filter((each) => each !== options) }));
  if (pending.size > 0) return;
  showBagCount(countInCookie());
  const latest = haveOverlapped ? null : bag;
  import('../bag.ts').then(({ noteAdded }) => noteAdded(latest), console.error);
}

/** Sends again any add whose page was left before its answer came. The add's id keeps it from counting twice. */
export function resendPendingAdds(): void {
  try {
    const adds: Add[] = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]');
    for (const add of adds) void addToBag(add, add.id);
  } catch {
    // A browser that blocks cookies blocks sessionStorage too, and has no bag.
  }
}

/** `keepalive` lets the request finish after the shopper has left the page. */
function postAdd({ name, noun, ...item }: Add): Promise<Response> {
  return fetch('/api/cart', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(item),
    keepalive: true,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
}

/** The add may have been carried out all the same. */
function failWithoutAnswer(add: Add): null {
  const { id, noun } = add;
  unansweredAdds.set(describeItem(add), id);
  toastError('Error', `Failed to add item to ${noun}. Please try again.`);
  return null;
}

/** The bag with the item in it, or null once the shopper has been told why not. */
async function outcomeOf(add: Add, sent: Promise<Response>): Promise<BagView | null> {
  const response = await sent.catch(() => null);
  if (response?.ok && countInCookie() > 0) return response.json();
  return (await import('./failed-add.ts')).retryOrExplain(add, sent, () => postAdd(add));
}

function savePending(): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify([...pending]));
  } catch {
    // The add is on its way all the same.
  }
}
