import type { ItemToAdd } from '../../../client/adding/add-to-bag.ts';
import type { Choice } from '../../../domain/catalogue/choice.ts';
import type { Card } from '../../../domain/catalogue/listing.ts';

/**
 * The props that all parts of a product card or page take: the up-to-date product, and the selected size and
 * colour.
 */
export interface ShownProduct<P extends Card = Card> {
  product: P;
  choice: Choice;
}

/** What pressing the product's add button adds. Its form carries this in `data-add`, for client/adding to read. */
export function itemToAdd({ product, choice }: ShownProduct, noun: ItemToAdd['noun']): ItemToAdd {
  const { size, color, variant } = choice;
  return { productId: product.id, name: product.name, sku: variant?.sku, size, color, noun };
}

/** For a size or colour field. client/adding handles its changes, but React asks for a handler all the same. */
export const HANDLED_BY_PAGE = { onChange: (): void => undefined };
