// Adds a product to the shopping bag as soon as its button is pressed. Every page loads this file, so it
// avoids React and the typed API client to stay small. It handles a successful add itself, and loads
// failed-add.ts on demand to retry or explain a failed one.
import type { BagView } from '../../domain/bag/bag.ts';
import { describeItem, describeOptions } from '../../domain/catalogue/product.ts';
import { NEW_SHOPPER_COOKIE } from '../../protocol.ts';
import { countInCookie, showBagCount } from '../bag-count.ts';
import { cookieValue } from '../cookies.ts';
import { updateActions } from '../live.ts';
import { track } from '../pixels/track.ts';
import { randomId } from '../random-id.ts';
import { toast, toastError } from '../toast.ts';
import { unansweredAdds, type Add, type ItemToAdd } from '../unanswered-adds.ts';
import { arrival, countStep } from '../visits.ts';

const STORAGE_KEY = 'adds';
const TIMEOUT_MS = 25_000;

/**
 * The adds that are still waiting for a response. They are copied to sessionStorage, so that the next page
 * can send them again if the shopper leaves this one.
 */
const pending = new Set<Add>();
/**
 * True if several adds have been in flight at once since `pending` was last empty. Their responses may have
 * come in any order, so the last response may not hold the latest bag.
 */
let haveOverlapped = false;

export function addToBag(item: ItemToAdd): Promise<void> {
  return sendAdd(unansweredAdds.get(describeItem(item)) ?? { ...item, id: randomId() }, true);
}

/**
 * Sends one add-to-bag request and shows its outcome. `mayWait` is true if this page shows the product. Only then
 * can the shopper wait here for a unit that other shoppers' checkouts have reserved.
 */
async function sendAdd(add: Add, mayWait: boolean): Promise<void> {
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

  const bag = await outcomeOf(add, sent, mayWait).catch(() => failWithoutAnswer(add));
  if (bag) {
    countStep('bag');
    track('add', {
      lines: bag.items
        .filter((line) => describeItem(line) === describeItem(add))
        .map((line) => ({ ...line, quantity: 1 })),
    });
    const link = { textContent: 'Checkout', href: '/checkout' };
    // Skip the toast if the shopper has opened the bag meanwhile, since they can see the item there.
    if (!document.querySelector('#bag[open]'))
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

/**
 * Resends the adds that were still unanswered when the shopper left the previous page. The server recognises a
 * repeated add by its id, so the item is not added twice.
 */
export function resendPendingAdds(): void {
  try {
    const adds: Add[] = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]');
    for (const add of adds) void sendAdd(add, false);
  } catch {
    // Nothing to resend: a browser that blocks sessionStorage also blocks cookies, so it cannot have a bag.
  }
}

/** `keepalive` lets the request finish after the shopper has left the page. */
function postAdd({ name, noun, ...item }: Add): Promise<Response> {
  return fetch('/api/cart', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ ...item, arrival }),
    keepalive: true,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
}

/**
 * Shows an error for an add whose outcome is unknown. The server may have added the item, so the add is saved: the
 * next press of the button resends it with the same id, and cannot add the item twice.
 */
function failWithoutAnswer(add: Add): null {
  unansweredAdds.set(describeItem(add), add);
  toastError('Error', `Failed to add item to ${add.noun}. Please try again.`);
  return null;
}

/** Returns the updated bag, or null if the add was rejected and the shopper has been shown the reason. */
async function outcomeOf(add: Add, sent: Promise<Response>, mayWait: boolean): Promise<BagView | null> {
  const response = await sent.catch(() => null);
  if (response?.ok && countInCookie() > 0) return response.json();
  return (await import('./failed-add.ts')).retryOrExplain(add, sent, () => postAdd(add), mayWait);
}

function savePending(): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify([...pending]));
  } catch {
    // Without sessionStorage the request is still sent. It just cannot be resent from the next page.
  }
}
