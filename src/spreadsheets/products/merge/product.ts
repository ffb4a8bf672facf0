import { BLANK_FIELDS } from '../../../domain/catalogue/catalogue-file.ts';
import type { CatalogueEntry } from '../../../domain/catalogue/product.schema.ts';
import { addDays } from '../../../domain/dates.ts';
import { isSame } from '../../../domain/same.ts';
import type { DraftProduct } from '../draft.ts';
import type { AddNote } from '../notes.ts';
import type { ChooseCategory } from './categories.ts';
import { mergePictures, type IsDownloadOf } from './pictures.ts';
import { choosePrices } from './prices.ts';
import type { IssueSku } from './skus.ts';
import { colorRenames, mergeVariants } from './variants.ts';

/** Assigns ids, SKUs and categories, which depend on the whole catalogue rather than on one product. */
export interface MergeContext {
  issueId(): number;
  issueSku: IssueSku;
  chooseCategory: ChooseCategory;
  countedSkus: ReadonlySet<string>;
  isDownloadOf: IsDownloadOf | undefined;
}

/** Applies the imported `draft` to the catalogue's `current` product, or creates the product if there is none. */
export function mergeProduct(
  draft: DraftProduct,
  current: CatalogueEntry | undefined,
  context: MergeContext,
  note: AddNote,
): CatalogueEntry {
  const id = current?.id ?? context.issueId();
  const prices = choosePrices(draft.variants);
  const variants = mergeVariants(
    draft,
    current?.variants ?? [],
    prices,
    { newSku: (variant) => context.issueSku(id, variant, note), countedSkus: context.countedSkus },
    note,
  );
  const { images, swatches } = current ? recolor(current, variants) : { images: [], swatches: {} };
  const whyHidden = reasonToHide(draft, prices.price);
  if (whyHidden) note('hidden', whyHidden);
  const saleTimes = saleTimesOf(draft, note);
  if (!saleTimes && prices.salePrice !== null && (current?.saleStartsAt || current?.saleEndsAt))
    note('sale', 'only between the dates that the catalogue has for it');

  return {
    ...(current ?? { id, handle: draft.handle, ...BLANK_FIELDS }),
    ...prices,
    ...saleTimes,
    ...(draft.gender && { gender: draft.gender }),
    ...(draft.ageGroup && { ageGroup: draft.ageGroup }),
    name: draft.name,
    description: draft.description ?? current?.description ?? '',
    category: context.chooseCategory(draft.category, current?.category, note),
    isFeatured: draft.featured ?? current?.isFeatured ?? false,
    hidden: whyHidden !== null || (draft.published === null && current?.hidden === true),
    swatches,
    images: mergePictures(draft, images, context.isDownloadOf, note),
    variants,
  };
}

/**
 * The start and end of the sale, if the file gives days for it. A product has one sale, so if its variants' days differ,
 * the sale runs on the days that they share.
 */
function saleTimesOf(
  { variants }: DraftProduct,
  note: AddNote,
): Pick<CatalogueEntry, 'saleStartsAt' | 'saleEndsAt'> | null {
  const all = variants.flatMap(({ price }) => price?.days ?? []);
  if (all.length === 0) return null;
  const first = all
    .flatMap((days) => days.first ?? [])
    .sort()
    .at(-1);
  const [soonestEnd] = all.flatMap((days) => days.last ?? []).sort();
  const last = first && soonestEnd && soonestEnd < first ? first : soonestEnd;
  if (all.some((days) => !isSame(days, all[0])))
    note(
      'sale',
      `its variants have different dates. All are on sale from ${first ?? 'now'} to ${last ?? 'no end'}`,
    );
  return {
    saleStartsAt: first ? `${first}T00:00` : null,
    saleEndsAt: last ? `${addDays(last, 1)}T00:00` : null,
  };
}

function reasonToHide({ published, shippable, variantsInFile }: DraftProduct, price: number): string | null {
  if (published === false) return 'draft or unpublished';
  if (!shippable) return 'not a thing to ship';
  if (variantsInFile === 0) return 'has no variations in the file. Export them with it';
  if (price === 0) return 'priced 0';
  return null;
}

/** Moves a product's pictures and swatches to a colour's new name, and drops a removed colour's pictures. */
function recolor(
  { images, swatches, variants }: CatalogueEntry,
  newVariants: CatalogueEntry['variants'],
): Pick<CatalogueEntry, 'images' | 'swatches'> {
  const names = colorRenames(variants, newVariants);
  return {
    images: images.flatMap((image) => {
      if (!image.color) return image;
      const color = names.get(image.color);
      return color ? { ...image, color } : [];
    }),
    swatches: Object.fromEntries(
      Object.entries(swatches).map(([color, hex]) => [names.get(color) ?? color, hex]),
    ),
  };
}
