import { isRemote, isUpload } from '../../domain/catalogue/picture.ts';
import { invalid } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import { requireUnchanged } from '../../domain/stale-edits.ts';
import type { ShowcaseSave } from '../../domain/showcase/showcase.schema.ts';
import type { Collection, Overlays } from '../../domain/showcase/showcase.stored.ts';
import {
  collectionIn,
  differences,
  NO_OVERLAYS,
  picturesIn,
  withOverlays,
  type Showcase,
} from '../../domain/showcase/showcase.ts';
import { markPagesStale } from '../publishing/publishing.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';

/** The announcement, hero and collections with staff's edits. `file` holds them as in content/, unedited. */
export interface EditableShowcase extends Showcase {
  file: Showcase;
}

export async function readOverlays(shop: Pick<Shop, 'store'>): Promise<Overlays> {
  return (await shop.store.read(documents.overlays)) ?? NO_OVERLAYS;
}

export async function readShowcase(shop: Shop): Promise<EditableShowcase> {
  return editable(shop, await readOverlays(shop));
}

export async function saveShowcase(shop: Shop, save: ShowcaseSave): Promise<EditableShowcase> {
  const file = shop.showcase;
  for (const name of ['hero', 'collection'] as const) {
    const picture = save[name]?.value.picture;
    if (picture && !isUpload(picture) && !isRemote(picture) && !picturesIn(file).includes(picture))
      throw invalid([[`${name}.value.picture`, 'is not known']]);
  }
  const overlays = await shop.store.update(documents.overlays, (stored) => {
    const before = stored ?? NO_OVERLAYS;
    const current = withOverlays(file, before);
    const next = {
      announcement: differences(file.announcement, merged(current.announcement, save.announcement)),
      hero: differences(file.hero, merged(current.hero, save.hero)),
      collections: save.collection ? withCollection(file, before, save.collection) : before.collections,
    };
    const { deleteCollection: slug } = save;
    if (slug && current.collections.some((each) => each.slug === slug))
      next.collections = [...next.collections.filter((each) => each.slug !== slug), { slug, deleted: true }];
    return isSame(next, before) ? before : next;
  });
  await markPagesStale(shop);
  return editable(shop, overlays);
}

interface Save<Part> {
  value: Part;
  /** The values that the form was opened with. */
  was?: Part | undefined;
}

function withCollection(file: Showcase, before: Overlays, save: Save<Collection>): Overlays['collections'] {
  const { slug } = save.value;
  const current = collectionIn(withOverlays(file, before), slug);
  if (current.title && !save.was && !isSame(current, save.value))
    throw invalid([['collection.value.slug', 'belongs to another collection']]);
  const overlay = { ...differences(collectionIn(file, slug), merged(current, save)), slug };
  const index = before.collections.findIndex((each) => each.slug === slug);
  return index < 0 ? [...before.collections, overlay] : before.collections.with(index, overlay);
}

/**
 * Applies only the fields that this form changed, so that a colleague's save of other fields is kept. Refuses
 * if a colleague has changed one of the same fields.
 */
function merged<Part extends object>(current: Part, save: Save<Part> | undefined): Part {
  if (!save) return current;
  const { value, was = current } = save;
  const mine = differences(was, value);
  for (const [field, wanted] of Object.entries(mine)) {
    const edit = { seen: Reflect.get(was, field), current: Reflect.get(current, field), wanted };
    requireUnchanged(`the ${field}`, edit, 'showcase_changed');
  }
  return { ...current, ...mine };
}

function editable({ showcase: file }: Shop, overlays: Overlays): EditableShowcase {
  return { ...withOverlays(file, overlays), file };
}
