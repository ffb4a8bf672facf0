import { isSame } from '../same.ts';
import { blankCollection } from './collections.ts';
import type { Announcement, Collection, Hero, Overlays } from './showcase.stored.ts';

/**
 * The shop's promotional content: the announcement, the home page's hero and the collections. Each picture is
 * an upload, a remote URL or the published path of a file in content/images.
 */
export interface Showcase {
  announcement: Announcement;
  hero: Hero;
  collections: Collection[];
}

export const NO_OVERLAYS: Overlays = { announcement: {}, hero: {}, collections: [] };

export const BLANK_SHOWCASE: Showcase = {
  announcement: { text: '', href: '' },
  hero: { headline: '', text: '', button: '', href: '', picture: '' },
  collections: [],
};

/** The collection with this slug, or a blank collection if there is none. */
export function collectionIn({ collections }: Pick<Showcase, 'collections'>, slug: string): Collection {
  return collections.find((each) => each.slug === slug) ?? blankCollection(slug);
}

/** Applies staff's changes (`overlays`) to the showcase from content/ (`file`). */
export function withOverlays(file: Showcase, overlays: Overlays): Showcase {
  const slugs = new Set([...file.collections, ...overlays.collections].map(({ slug }) => slug));
  for (const { slug, deleted } of overlays.collections) if (deleted) slugs.delete(slug);
  return {
    announcement: { ...file.announcement, ...overlays.announcement },
    hero: { ...file.hero, ...overlays.hero },
    collections: [...slugs].map((slug) => {
      const collection = {
        ...collectionIn(file, slug),
        ...overlays.collections.find((each) => each.slug === slug),
      };
      // The title is empty if the collection has been removed from content/ and staff never retitled it.
      return { ...collection, title: collection.title || slug };
    }),
  };
}

/** The fields of `value` that differ from those of `base`. */
export function differences<Part extends object>(base: Part, value: Part): Partial<Part> {
  const before = new Map(Object.entries(base));
  // The cast is safe: Object.fromEntries loses the key types, but every key comes from `value`.
  return Object.fromEntries(
    Object.entries(value).filter(([field, each]) => !isSame(each, before.get(field))),
  ) as Partial<Part>;
}

export function picturesIn({ hero, collections }: Showcase): string[] {
  return [hero, ...collections].flatMap(({ picture }) => picture || []);
}
