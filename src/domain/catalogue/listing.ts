import { frontAndBack } from './picture.ts';
import { colorsOf, type RatedProduct } from './product.ts';

/** The fields of a product that its card in a product grid needs. */
export type Card = Pick<
  RatedProduct,
  | 'id'
  | 'name'
  | 'category'
  | 'price'
  | 'salePrice'
  | 'isNew'
  | 'swatches'
  | 'pictures'
  | 'variants'
  | 'rating'
  | 'opensAt'
  | 'changesAt'
  | 'shipsOn'
>;

/** A card plus the product's description, which search also looks in. */
export type Listing = Card & Pick<RatedProduct, 'description'>;

export function cardOf(product: Card): Card {
  const { id, name, category, price, salePrice, isNew, swatches, variants, rating, opensAt, changesAt } =
    product;
  const shown = [null, ...colorsOf(variants)].flatMap((color) =>
    Object.values(frontAndBack(product.pictures, color)),
  );
  const pictures = product.pictures.filter(({ source }) => shown.includes(source));
  return {
    id,
    name,
    category,
    price,
    salePrice,
    isNew,
    swatches,
    pictures,
    variants,
    rating,
    opensAt,
    changesAt,
    ...(product.shipsOn && { shipsOn: product.shipsOn }),
  };
}

export function listingOf(product: RatedProduct): Listing {
  return { ...cardOf(product), description: product.description };
}
