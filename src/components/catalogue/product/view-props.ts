import type { ItemToAdd } from '../../../client/unanswered-adds.ts';
import { choiceOf, type Choice, type ShopperActions } from '../../../domain/catalogue/choice.ts';
import type { Card } from '../../../domain/catalogue/listing.ts';
import type { Options } from '../../../domain/catalogue/product.ts';

/**
 * The props that all parts of a product card or page take: the up-to-date product, and the selected size and
 * colour.
 */
export interface ShownProduct<P extends Card = Card> {
  product: P;
  choice: Choice;
}

/**
 * The size and colour to show as selected: `choiceOf`, with the shop's setting for whether shoppers must choose a
 * size themselves.
 */
export function choiceFor(
  { variants }: Card,
  asked: Partial<Options>,
  actions: ShopperActions | undefined,
): Choice {
  return choiceOf(variants, asked, actions, import.meta.env.CHOOSE_SIZE);
}

/**
 * The item that the product's add button puts in the bag. The form carries it in its `data-add` attribute,
 * where client/adding/product-forms.ts reads it.
 */
export function itemToAdd({ product, choice }: ShownProduct, noun: ItemToAdd['noun']): ItemToAdd {
  const { size, color, variant } = choice;
  return { productId: product.id, name: product.name, sku: variant?.sku, size, color, noun };
}

/**
 * Props for a controlled size or colour field. client/adding/product-forms.ts handles the field's changes
 * outside React, but React warns about a controlled field that has no `onChange`.
 */
export const HANDLED_BY_PAGE = { onChange: (): void => undefined };
