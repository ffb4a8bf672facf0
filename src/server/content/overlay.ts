// Staff's changes to the settings, pages, size guides, redirects and collections, stored as a patch (the overlay)
// on top of the files in content/. They stay a draft until the next build, which puts them into both the static
// pages and the server functions.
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
  /** The content of the files in content/, without staff's changes. */
  files: Content;
  overlay: Overlay;
  /** `files` with all of staff's saved changes applied, whether or not they are published. */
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

/** Saves the content that `change` returns. Throws instead if that content would fail a build's validation. */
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
