import { RESTORE_PREFIX } from '../../protocol.ts';
import { api, asApiError, newIdempotencyKey, read, send } from '../api.ts';
import { refreshBag } from '../bag.ts';
import { toastError } from '../toast.ts';
import { arrival } from '../visits.ts';

/** Puts the lines of a reminder's link in this browser's bag, as far as it lacks them, and opens the bag. */
export async function restoreBag(): Promise<void> {
  const problems: string[] = [];
  try {
    const lines: [productId: number, sku: string, quantity: number][] = JSON.parse(
      decodeURIComponent(location.hash.slice(RESTORE_PREFIX.length)),
    );
    const { items } = await read(() => api.bag.$get());
    for (const [productId, sku, wanted] of lines) {
      const quantity = wanted - (items.find((item) => item.sku === sku)?.quantity ?? 0);
      const json = { id: newIdempotencyKey(), productId, sku, quantity, arrival };
      if (quantity > 0)
        await send(() => api.cart.$post({ json })).catch((error: unknown) =>
          problems.push(asApiError(error).userMessage),
        );
    }
    history.replaceState(history.state, '', location.pathname + location.search);
  } catch {
    problems.push('Please open the link again.');
  }
  await refreshBag();
  document.querySelector<HTMLElement>('[commandfor=bag]')?.click();
  if (problems.length > 0) toastError('Not all of your bag is back', problems.join(' '));
}
