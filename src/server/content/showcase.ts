// Reads and saves the showcase (the announcement, the home page's hero and the collections) for
// /api/admin/showcase. That API names a picture from content/images by its published base URL
// (`/pictures/NAME.HASH`, its "stem"), while the stored content uses its file name.
import { withOverlay, type Content } from '../../domain/content/content.ts';
import { mergeEdit, patchBetween } from '../../domain/content/merge-patch.ts';
import {
  isKnownPicture,
  mapPictures,
  picturesIn,
  withFileName,
  withStem,
} from '../../domain/content/pictures.ts';
import type { Attribution } from '../../domain/history.ts';
import { invalid } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import { bySlug, collectionIn, collectionsIn, type Collection } from '../../domain/showcase/collections.ts';
import type { ShowcaseSave } from '../../domain/showcase/showcase.schema.ts';
import { BLANK_HERO, type Announcement, type Hero } from '../../domain/showcase/showcase.ts';
import type { Shop } from '../shop.ts';
import { changeContent, type Draft } from './overlay.ts';

interface Showcase {
  announcement: Announcement;
  hero: Hero;
  collections: Collection[];
}

/** The showcase with staff's changes applied. `file` is the showcase as the files in content/ have it. */
export interface EditableShowcase extends Showcase {
  file: Showcase;
}

function showcaseIn(content: Content): Showcase {
  return {
    announcement: { text: '', href: '', ...content.settings.announcement },
    hero: { ...BLANK_HERO, ...content.settings.hero },
    collections: collectionsIn(content),
  };
}

export function viewShowcase(shop: Shop, { files, content }: Draft): EditableShowcase {
  const showcase = { ...showcaseIn(content), file: showcaseIn(files) };
  return mapPictures(showcase, (picture) => withStem(picture, shop.content.hashes));
}

export function saveShowcase(shop: Shop, sent: ShowcaseSave, by: Attribution): Promise<Draft> {
  const { hashes } = shop.content;
  const withFileNames = <T>(value: T): T => mapPictures(value, (picture) => withFileName(picture, hashes));
  const { announcement, hero, collection, deleteCollection } = withFileNames(sent);

  return changeContent(shop, by, ({ content }) => {
    const named = picturesIn(content).map(({ picture }) => picture);
    mapPictures(
      { hero: { value: hero?.value }, collection: { value: collection?.value } },
      (picture, path) => {
        if (isKnownPicture(picture, hashes) || named.includes(picture)) return picture;
        throw invalid([[path.join('.'), 'is not known']]);
      },
    );

    const current = withFileNames(showcaseIn(content));
    const settings = {
      ...(announcement && { announcement: changesTo(current.announcement, announcement) }),
      ...(hero && { hero: changesTo(current.hero, hero) }),
    };
    const collections: Record<string, unknown> = deleteCollection ? { [deleteCollection]: null } : {};
    if (collection) {
      const { slug } = collection.value;
      const saved = collectionIn(current, slug);
      if (saved.title && !collection.was && !isSame(saved, collection.value))
        throw invalid([['collection.value.slug', 'belongs to another collection']]);
      Object.assign(collections, bySlug([{ ...saved, ...changesTo(saved, collection), slug }]));
    }
    return withOverlay(content, { settings, collections });
  });
}

/** The fields of `current` that a form's save changes. */
function changesTo<Part>(
  current: Part,
  { value, was = current }: { value: Part; was?: Part | undefined },
): object {
  return patchBetween(
    current,
    mergeEdit(current, was, value, (path) => `the ${path.join(' ')}`),
  );
}
