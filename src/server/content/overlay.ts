// Staff's changes to the settings, pages, size guides, redirects and collections. They are a draft, which the next
// build writes into the pages and the functions together.
import { contentFaults } from '../../domain/content/content-faults.ts';
import { contentSchema } from '../../domain/content/content.schema.ts';
import { withOverlay, type Content } from '../../domain/content/content.ts';
import type { Overlay } from '../../domain/content/overlay.stored.ts';
import { NO_OVERLAY, withSave } from '../../domain/content/overlay.ts';
import type { Attribution } from '../../domain/history.ts';
import { parse } from '../../domain/parse.schema.ts';
import { invalid } from '../../domain/refusal.ts';
import { readProducts } from '../catalogue/products.ts';
import { markPagesStale } from '../publishing/publishing.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';

export interface Draft {
  /** content/ alone. */
  files: Content;
  overlay: Overlay;
  /** content/ with every save by staff, published or not. */
  content: Content;
}

function draftOf(files: Content, overlay: Overlay): Draft {
  return { files, overlay, content: withOverlay(files, overlay.patch) };
}

export async function readOverlay({ store }: Pick<Shop, 'store'>): Promise<Overlay> {
  return (await store.read(documents.overlay)) ?? NO_OVERLAY;
}

export async function readDraft(shop: Shop): Promise<Draft> {
  return draftOf(shop.content.read(), await readOverlay(shop));
}

/** Saves what `change` makes of the content, unless a build would refuse it. */
export async function changeContent(
  shop: Shop,
  by: Attribution,
  change: (draft: Draft) => Content,
): Promise<Draft> {
  const files = shop.content.read();
  const products = await readProducts(shop);
  const overlay = await shop.store.update(documents.overlay, (stored) => {
    const draft = draftOf(files, stored ?? NO_OVERLAY);
    const wanted = change(draft);
    parse(contentSchema, wanted);
    const faults = contentFaults(wanted, {
      accepted: [draft.content, files],
      hashes: shop.content.hashes,
      products,
    });
    if (faults.length > 0) throw invalid(faults);
    return withSave(draft.overlay, files, wanted, by);
  });
  await markPagesStale(shop);
  return draftOf(files, overlay);
}
