import { frontAndBack } from '../../domain/catalogue/picture.ts';
import { describeItem, productPath } from '../../domain/catalogue/product.ts';
import { onlyPublished } from '../catalogue/products.ts';
import { composeEmail, postalAddress } from '../mail/compose.ts';
import { addToOutbox } from '../mail/outbox.ts';
import { runTasks, type Task } from '../platform/tasks.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { readStorefront, stockedProducts } from './storefront.ts';
import { tagIn, tagOf } from './waitlist.ts';

export const ONE_TIME_NOTE = { note: 'You asked for this one e-mail. We have now deleted your address.' };

/** Sends back-in-stock e-mails after a restock, for up to ten seconds. Housekeeping sends the rest. */
export async function notifyWaitlist(shop: Shop): Promise<void> {
  await runTasks('waitlist', await waitlistTasks(shop), AbortSignal.timeout(10_000));
}

/**
 * One task for each waitlist entry whose variant is back in stock. A task queues one e-mail, and then deletes the
 * waitlist entry, which holds the e-mail address.
 */
export async function waitlistTasks(shop: Shop): Promise<Task[]> {
  const ids = await idsIn(shop.store, documents.waitlist);
  if (ids.length === 0) return [];
  const noticesByTag = new Map<string, Notice>();
  for (const product of await onlyPublished(shop, stockedProducts(await readStorefront(shop)))) {
    const { id, name, opensAt, variants } = product;
    for (const variant of opensAt ? [] : variants.filter(({ available }) => available > 0)) {
      noticesByTag.set(tagOf(variant.sku), {
        title: `${describeItem({ ...variant, name })} is back`,
        path: productPath(id, variant),
        picture: frontAndBack(product.pictures, variant.color).front,
      });
    }
  }
  return ids.flatMap((id) => {
    const due = noticesByTag.get(tagIn(id));
    return due ? [() => notifyAndDeleteEntry(shop, id, due)] : [];
  });
}

interface Notice {
  title: string;
  path: string;
  picture: string | null;
}

async function notifyAndDeleteEntry(shop: Shop, id: string, { title, path, picture }: Notice): Promise<void> {
  const entry = await shop.store.read(documents.waitlist(id));
  if (!entry) return;

  const email = composeEmail(shop, {
    to: entry.email,
    subject: `${title} at ${shop.settings.name}`,
    title,
    blocks: [
      { rows: [['It can be bought now. We cannot hold it for you, so it may not last.', '', picture]] },
      { link: 'See it', href: shop.siteUrl + path },
      ONE_TIME_NOTE,
      ...postalAddress(shop.settings),
    ],
  });
  await addToOutbox(shop, entry.mailId, email);
  await shop.store.delete(documents.waitlist(id).key);
}
