import { withImportedDetails } from '../../domain/customer-records/customer-record.ts';
import type { CustomerToImport } from '../../domain/imports/import.schema.ts';
import type { ImportCounts } from '../../domain/imports/limits.ts';
import { indexCustomers, readCustomerRows } from '../customers/customer-index.ts';
import { changeCustomers, customerIdOf } from '../customers/records.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { importSubscribers } from '../subscribers/files.ts';

/**
 * Imports customers: stores each one's details unless they were imported before, and adds those who accept
 * marketing e-mail to the mailing list. Customers whose data has been erased are skipped. With `preview`, only
 * counts them.
 */
export async function importCustomers(
  shop: Shop,
  sent: readonly CustomerToImport[],
  preview: boolean,
): Promise<ImportCounts> {
  if (sent.length === 0) return { added: 0, known: 0 };
  const [rows, erasedIds] = await Promise.all([readCustomerRows(shop), idsIn(shop.store, documents.erasure)]);
  const imported = new Set(rows.flatMap(({ id, isImported }) => (isImported ? id : [])));
  const erased = new Set(erasedIds);
  const pairs = [...new Map(sent.map((customer) => [customerIdOf(customer.email), customer]))].filter(
    ([id]) => !erased.has(id),
  );
  const added = pairs.filter(([id]) => !imported.has(id));

  if (!preview) {
    // `indexCustomers` runs last, because the list that it writes is what marks a customer as imported. So an
    // import that is cut off can be run again.
    await importSubscribers(
      shop,
      pairs.flatMap(([, { email, acceptsMail }]) => (acceptsMail ? email : [])),
      false,
    );
    await indexCustomers(shop, await changeCustomers(shop, added, withImportedDetails));
  }
  return { added: added.length, known: sent.length - added.length };
}
