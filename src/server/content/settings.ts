import type { ContentSave } from '../../domain/content/content-save.schema.ts';
import { withOverlay, type Content } from '../../domain/content/content.ts';
import { describeChanges, nameAt } from '../../domain/content/describe-changes.ts';
import { mergeEdit, patchBetween, valueAt, type Fields } from '../../domain/content/merge-patch.ts';
import { contentAt } from '../../domain/content/overlay.ts';
import { imagesNamedIn, picturesIn, withStem } from '../../domain/content/pictures.ts';
import { placeholdersOf } from '../../domain/content/placeholders.ts';
import type { HistoryEvent } from '../../domain/history.stored.ts';
import type { Attribution } from '../../domain/history.ts';
import { invalid } from '../../domain/refusal.ts';
import { settingsSchema } from '../../domain/settings.schema.ts';
import { requireUnchanged } from '../../domain/stale-edits.ts';
import { readProducts } from '../catalogue/products.ts';
import type { Shop } from '../shop.ts';
import { checklistOf, type Step } from './checklist.ts';
import { changeContent, type Draft } from './overlay.ts';

export interface SettingsView extends Content {
  revision: number;
  /** What has been saved and is not yet published, in words. */
  waiting: string[];
  /** The latest saves, newest first, each with the revision that it made. */
  history: (HistoryEvent & { revision: number })[];
  /** For previews: the base URL (`/pictures/NAME.HASH`) of each file in content/images that the content uses. */
  stems: Record<string, string>;
  /** What each placeholder in a page stands for. */
  placeholders: Record<string, string>;
  checklist: Step[];
}

export async function viewSettings(shop: Shop, draft: Draft): Promise<SettingsView> {
  const { content: deployed } = shop;
  const { files, overlay, content } = draft;
  const waiting = describeChanges(withOverlay(files, deployed.publishedPatch), content);
  const { settings, pages, sizeGuides, redirects, collections } = content;
  const inPages = Object.values(pages).flatMap(({ body = '' }) => imagesNamedIn(body, deployed.hashes));
  const named = [...picturesIn(content).map(({ picture }) => picture), ...inPages];
  return {
    settings,
    revision: overlay.revision,
    pages,
    sizeGuides,
    redirects,
    collections,
    waiting,
    history: overlay.history
      .toReversed()
      .map(({ at, by, text }, age) => ({ at, by, text, revision: overlay.revision - age })),
    stems: Object.fromEntries(named.map((picture) => [picture, withStem(picture, deployed.hashes)])),
    // The draft can be invalid, if content/ has changed under it. Staff must still be able to open it and mend it.
    placeholders: Object.fromEntries(
      placeholdersOf(settingsSchema.safeParse(settings).data ?? shop.settings),
    ),
    checklist: checklistOf(shop, draft, await readProducts(shop), waiting.length === 0),
  };
}

export function saveSettings(shop: Shop, save: ContentSave, by: Attribution): Promise<Draft> {
  const { revision, goBackTo } = save;
  return changeContent(shop, by, ({ files, overlay, content }) => {
    let wanted: Content;
    if (goBackTo === undefined) wanted = withEdits(content, save);
    else if (goBackTo === 'published') wanted = withOverlay(files, shop.content.publishedPatch);
    else wanted = contentAt(overlay, files, goBackTo);
    // A save that changes nothing, as when it is sent again, cannot be stale.
    if (describeChanges(content, wanted).length > 0)
      requireUnchanged('the settings', { seen: revision, current: overlay.revision }, 'showcase_changed');
    return wanted;
  });
}

const LISTS = ['pages', 'sizeGuides', 'redirects'] as const;

function withEdits(content: Content, save: ContentSave): Content {
  const value: Fields = { settings: save.settings };
  const was: Fields = { settings: save.settings && (save.was?.settings ?? content.settings) };
  for (const list of LISTS) {
    const seen = save.was?.[list] ?? content[list];
    value[list] = save[list] ?? {};
    was[list] = Object.fromEntries(Object.keys(save[list] ?? {}).map((key) => [key, valueAt(seen, [key])]));
  }
  for (const [slug, page] of Object.entries(save.pages ?? {})) {
    const isNew = save.was?.pages?.[slug] === null;
    const other = valueAt(content.pages, [slug, 'title']);
    if (isNew && other !== undefined && other !== page?.title)
      throw invalid([['page.address', 'belongs to another page']]);
  }
  const asText = (parts: Fields): Fields => ({ ...parts, pages: withoutHtmlFlag(parts.pages) });
  const merged = mergeEdit(content, asText(was), asText(value), (path) => `“${nameAt(path)}”`);

  // Set `html: false` on every page that this save adds or whose body it changes, whatever the request said. HTML
  // that staff type is then shown as text, and never rendered.
  const rewritten = Object.keys(save.pages ?? {}).filter((slug) => {
    const [before, after] = [content, merged].map((each) => valueAt(each, ['pages', slug, 'body']));
    return valueAt(merged, ['pages', slug]) && (before !== after || !valueAt(content, ['pages', slug]));
  });
  const flags = { pages: Object.fromEntries(rewritten.map((slug) => [slug, { html: false }])) };
  return withOverlay(withOverlay(content, patchBetween(content, merged)), flags);
}

function withoutHtmlFlag(pages: unknown): Fields {
  const entries = Object.entries(pages ?? {}).map(([slug, page]) => [
    slug,
    page && { ...page, html: undefined },
  ]);
  return Object.fromEntries(entries);
}
