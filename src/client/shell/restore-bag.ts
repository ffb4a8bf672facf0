import { api, asApiError, newIdempotencyKey, read, send } from '../api.ts';
import { refreshBag } from '../bag.ts';
import { arrival } from '../visits.ts';

/**
 * Restores a bag from the link in an abandoned-checkout e-mail. For each line in the link, adds the units that
 * this browser's bag does not have already. Returns a message for each failure.
 */
export async function restoreBag(encodedLines: string): Promise<string[]> {
  const problems: string[] = [];
  try {
    const lines: [productId: number, sku: string, quantity: number][] = JSON.parse(
      decodeURIComponent(encodedLines),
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
  } catch {
    problems.push('Please open the link again.');
  }
  await refreshBag();
  return problems;
}
