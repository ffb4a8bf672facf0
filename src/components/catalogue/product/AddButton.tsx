import type { ReactNode } from 'react';
import { isSoldOut } from '../../../domain/catalogue/product.ts';
import type { ShownProduct } from './view-props.ts';

export function AddButton({
  product,
  choice: { variant, activity },
  className,
}: ShownProduct & { className: string }): ReactNode {
  const isComing = product.opensAt !== null;
  const isOutOfStock = isSoldOut(variant ? [variant] : product.variants);

  function label(): string {
    if (activity) return activity === 'adding' ? 'Adding...' : 'Waiting... Stop';
    if (isComing) return 'Coming soon';
    if (isOutOfStock) return 'Out of Stock';
    if (!variant) return 'Select Size First';
    if (variant.heldUntil) return 'Wait for One';
    return product.shipsOn ? 'Pre-order' : 'Add to Bag';
  }
  // While adding, use `aria-disabled`: a button with the `disabled` attribute would lose the keyboard focus.
  return (
    <button
      className={className}
      disabled={isComing || isOutOfStock || !variant}
      aria-disabled={activity === 'adding'}
    >
      {label()}
    </button>
  );
}
