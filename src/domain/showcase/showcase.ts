import { isSame } from '../same.ts';
import { blankCollection } from './collections.ts';
import type { Announcement, Collection, Hero, Overlays } from './showcase.stored.ts';

/** What the shop puts forward this week. Its pictures are uploads, web addresses or stems. */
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

/** As content/ has it, or a blank one. */
export function collectionIn({ collections }: Pick<Showcase, 'collections'>, slug: string): Collection {
  return collections.find((each) => each.slug === slug) ?? blankCollection(slug);
}

export function withOverlays(file: Showcase, overlays: Overlays): Showcase {
  const slugs = new Set([...file.collections, ...overlays.collections].map(({ slug }) => slug));
  return {
    announcement: { ...file.announcement, ...overlays.announcement },
    hero: { ...file.hero, ...overlays.hero },
    collections: [...slugs].map((slug) => {
      const collection = {
        ...collectionIn(file, slug),
        ...overlays.collections.find((each) => each.slug === slug),
      };
      // The file may have dropped one whose title staff never changed.
      return { ...collection, title: collection.title || slug };
    }),
  };
}

/** The fields of `value` that `base` does not share. */
export function differences<Part extends object>(base: Part, value: Part): Partial<Part> {
  const before = new Map(Object.entries(base));
  // Object.fromEntries cannot know that these are the keys of a Part.
  return Object.fromEntries(
    Object.entries(value).filter(([field, each]) => !isSame(each, before.get(field))),
  ) as Partial<Part>;
}

export function picturesIn({ hero, collections }: Showcase): string[] {
  return [hero, ...collections].flatMap(({ picture }) => picture || []);
}
