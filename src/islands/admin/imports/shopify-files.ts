// Reads each of Shopify's exports in the browser, and sends its records to the server a batch at a time.
import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { IMPORT_LIMITS, type ImportCounts } from '../../../domain/imports/limits.ts';
import type {
  CustomerToImport,
  GiftCardToImport,
  OrderToImport,
} from '../../../domain/imports/import.schema.ts';
import { inChunks } from '../../../domain/lists.ts';
import { formatMoney, sum } from '../../../domain/money.ts';
import { countOf } from '../../../domain/words.ts';
import type { LeftOutRow } from '../../../spreadsheets/table/table.ts';
import type { TableFile } from '../../../spreadsheets/table/workbook.ts';
import type { OnProgress } from '../parts/use-upload.ts';

interface Records {
  orders: OrderToImport[];
  customers: CustomerToImport[];
  giftCards: GiftCardToImport[];
}

export type ImportKind = keyof Records;

export interface ImportOutcome extends ImportCounts {
  leftOut: LeftOutRow[];
  /** What the file holds, for the owner to compare with Shopify. */
  detail: string;
  /** A message to show the owner once the file has been imported. */
  afterwards: string;
  /** Safe to call again after a failure. */
  save(onProgress: OnProgress): Promise<unknown>;
}

interface Import {
  noun: string;
  preview(file: TableFile, onProgress: OnProgress): Promise<ImportOutcome>;
}

export const IMPORTS: Record<ImportKind, Import> = {
  orders: {
    noun: 'Order',
    async preview(file, onProgress) {
      const { orders, leftOut } = (
        await import('../../../spreadsheets/shopify/orders-file.ts')
      ).readOrdersFile(file);
      const unshipped = orders.filter(({ isUnshipped }) => isUnshipped).length;
      return {
        ...(await previewOf('orders', orders, onProgress)),
        leftOut,
        detail: `${countOf(orders.length, 'order')} for ${formatMoney(sum(orders.map(({ total }) => total)))}, of which ${unshipped} unshipped`,
        afterwards:
          unshipped > 0
            ? `Ship the ${unshipped} unshipped from Shopify: Orders lists them under "Imported, unshipped".`
            : 'Nobody was mailed.',
      };
    },
  },
  customers: {
    noun: 'Customer',
    async preview(file, onProgress) {
      const { customers, leftOut } = (
        await import('../../../spreadsheets/shopify/customers-file.ts')
      ).readCustomersFile(file);
      return {
        ...(await previewOf('customers', customers, onProgress)),
        leftOut,
        detail: `${countOf(customers.length, 'customer')}, of whom ${customers.filter(({ acceptsMail }) => acceptsMail).length} agreed to mail`,
        afterwards:
          'Those who agreed are on the mailing list, unless they have left it here. Nobody was mailed.',
      };
    },
  },
  giftCards: {
    noun: 'Gift Card',
    async preview(file, onProgress) {
      const { giftCards, leftOut } = (
        await import('../../../spreadsheets/shopify/gift-cards-file.ts')
      ).readGiftCardsFile(file);
      const withoutEmail = giftCards.filter(({ email }) => !email).length;
      return {
        ...(await previewOf('giftCards', giftCards, onProgress)),
        leftOut,
        detail: `${countOf(giftCards.length, 'card')} with ${formatMoney(sum(giftCards.map(({ balance }) => balance)))} left. Each holder is e-mailed a new code at once`,
        afterwards: `Disable them at Shopify now.${withoutEmail > 0 ? ` For the ${withoutEmail} with no e-mail, make a new code when the holder asks.` : ''}`,
      };
    },
  },
};

const AT_ONCE: Record<ImportKind, number> = {
  orders: IMPORT_LIMITS.ordersAtOnce,
  customers: IMPORT_LIMITS.customersAtOnce,
  giftCards: IMPORT_LIMITS.giftCardsAtOnce,
};

/**
 * Asks the server how many of the records are new, and returns the counts with a `save` function. Each call of
 * `save` sends only the batches that have new records and are not saved yet.
 */
async function previewOf<Kind extends ImportKind>(
  kind: Kind,
  records: readonly Records[Kind][number][],
  onPreviewProgress: OnProgress,
): Promise<ImportCounts & Pick<ImportOutcome, 'save'>> {
  const post = async (batch: typeof records, preview: boolean): Promise<ImportCounts> =>
    (await send(() => admin.imports.$post({ json: { [kind]: batch, preview } })))[kind];

  const unsaved: { batch: typeof records; added: number }[] = [];
  let done = 0;
  for (const batch of inChunks(records, AT_ONCE[kind])) {
    const { added } = await post(batch, true);
    if (added > 0) unsaved.push({ batch, added });
    onPreviewProgress({ done: (done += batch.length), total: records.length });
  }

  const countUnsaved = (): number => sum(unsaved.map(({ added }) => added));
  const total = countUnsaved();
  async function save(onProgress: OnProgress): Promise<void> {
    for (const { batch } of [...unsaved]) {
      onProgress({ done: total - countUnsaved(), total });
      await post(batch, false);
      unsaved.shift();
    }
  }
  return { added: total, known: records.length - total, save };
}
