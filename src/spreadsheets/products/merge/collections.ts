import { blankCollection, isCollectionSlug, type Collection } from '../../../domain/showcase/collections.ts';
import { slugOf } from '../../../domain/slug.ts';
import { Unreadable } from '../../table/unreadable.ts';
import type { DraftProduct } from '../draft.ts';
import type { NoteLog } from '../notes.ts';

/**
 * The most tags that become collections when the user does not list the tags to use. A shop with more is probably using
 * tags as filters, such as sizes and colours.
 */
export const MAX_TAGS = 50;

/** A tag that could become a collection, in its first spelling, with the handles of its products. */
export interface Tag {
  slug: string;
  title: string;
  handles: string[];
}

/** The tags of the imported products, in the file's order. */
export function tagsOf(drafts: readonly DraftProduct[]): Tag[] {
  const uses = drafts.flatMap(({ handle, tags = [] }) => tags.map((tag) => ({ handle, tag })));
  return [...Map.groupBy(uses, ({ tag }) => slugOf(tag))]
    .filter(([slug]) => isCollectionSlug(slug))
    .map(([slug, same]) => ({
      slug,
      title: same[0]?.tag ?? slug,
      handles: same.map(({ handle }) => handle),
    }));
}

export function commonestFirst(tags: readonly Tag[]): Tag[] {
  return tags.toSorted((a, b) => b.handles.length - a.handles.length);
}

/**
 * Makes a collection of each tag in `named`, or of every tag if `named` is true. An existing collection keeps
 * its text, its order, and any products that are not in the imported file.
 */
export function mergeTags(
  before: readonly Collection[],
  drafts: readonly DraftProduct[],
  named: readonly string[] | true,
  noteLog: NoteLog,
): Collection[] {
  const tags = tagsOf(drafts);
  const bySlug = new Map(tags.map((tag) => [tag.slug, tag]));
  const wanted = named === true ? [...bySlug.keys()] : named.map((tag) => slugOf(tag.trim()));
  const commonest = commonestFirst(tags)
    .slice(0, 20)
    .map(({ title }) => title)
    .join(', ');
  if (bySlug.size === 0) throw new Unreadable('The file has no Shopify tags to make collections of.');
  if (named === true && wanted.length > MAX_TAGS)
    throw new Unreadable(
      `The file has ${wanted.length} tags. Name those that you want, as in --collections="Sale,Drop 12". The commonest are ${commonest}.`,
    );

  const inFile = new Set(drafts.map(({ handle }) => handle));
  const collections = new Map(before.map((each) => [each.slug, each]));
  for (const slug of wanted) {
    const tagged = bySlug.get(slug);
    if (!tagged)
      throw new Unreadable(`No product in the file has the tag "${slug}". The commonest are ${commonest}.`);
    const { handles, title } = tagged;
    const current = collections.get(slug) ?? { ...blankCollection(slug), title };
    const kept = current.products.filter((handle) => !inFile.has(handle) || handles.includes(handle));
    collections.set(slug, { ...current, products: [...new Set([...kept, ...handles])] });
    for (const handle of handles)
      if (!kept.includes(handle)) noteLog.about(handle)('collection', current.title);
  }
  return [...collections.values()];
}

/** Takes removed products out of the collections, and drops any collection that this leaves empty. */
export function withoutProducts(
  collections: readonly Collection[],
  removed: readonly { handle: string }[],
): Collection[] {
  const gone = new Set(removed.map(({ handle }) => handle));
  return collections.flatMap((collection) => {
    const products = collection.products.filter((handle) => !gone.has(handle));
    return products.length === 0 && collection.products.length > 0 ? [] : { ...collection, products };
  });
}
