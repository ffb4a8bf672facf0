import { countOn } from '../../src/domain/stock/shelf-counts.ts';
import { previewStockFile } from '../../src/spreadsheets/stock/preview.ts';
import { succeeded } from './shopper.ts';

/** What staff can do to the stock, and what they then see, for one SKU of a product with no options. */
export function shelfOf(t, productId, sku) {
  const staff = async (method, path, body?) =>
    succeeded(await t.staff().call(method, `/api/admin${path}`, body));
  const variant = async () =>
    (await staff('GET', '/inventory')).flatMap(({ variants }) => variants).find((each) => each.sku === sku);
  return {
    count: (units) =>
      staff('PATCH', `/products/${productId}/inventory`, {
        basis: 'onHand',
        inventory: { 'One Size': units },
      }),
    deliver: (by) => staff('POST', '/inventory/adjustments', { changes: [{ sku, by }] }),
    onHand: async () => countOn('onHand', await variant()),
    forSale: async () => (await t.shopper().get(`/api/products/${productId}`)).variants[0].available,
    history: async () => (await staff('GET', `/inventory/history?sku=${sku}`)).changes.map(({ why }) => why),
    preview: async (file) => previewStockFile(Buffer.from(file), await staff('GET', '/inventory')),
    /** The serials in one of the order list's filters, less 100,000 and oldest first. */
    listed: async (filter) =>
      (await staff('GET', `/orders?first=oldest&filter=${filter}`)).rows.map(
        ({ serial }) => serial - 100_000,
      ),
  };
}
