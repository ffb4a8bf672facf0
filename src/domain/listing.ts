import { frontAndBack } from './picture.ts';
import { colorsOf, type StockedProduct } from './product.ts';

/** As much of a product as its card needs. */
export type Card = Pick<
  StockedProduct,
  'id' | 'name' | 'category' | 'price' | 'salePrice' | 'isNew' | 'swatches' | 'pictures' | 'variants'
>;

/** A card that can be searched for. */
export type Listing = Card & Pick<StockedProduct, 'description'>;

export function cardOf(product: StockedProduct): Card {
  const { id, name, category, price, salePrice, isNew, swatches, variants } = product;
  const shown = [null, ...colorsOf(variants)].flatMap((color) =>
    Object.values(frontAndBack(product.pictures, color)),
  );
  const pictures = product.pictures.filter(({ source }) => shown.includes(source));
  return { id, name, category, price, salePrice, isNew, swatches, pictures, variants };
}

export function listingOf(product: StockedProduct): Listing {
  return { ...cardOf(product), description: product.description };
}
