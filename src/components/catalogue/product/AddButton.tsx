import type { ReactNode } from 'react';
import { isSoldOut } from '../../../domain/catalogue/product.ts';
import type { Shown } from './handles.ts';

export function AddButton({
  product,
  choice: { variant },
  handles: { doing } = {},
  className,
}: Shown & { className: string }): ReactNode {
  const isComing = product.opensAt !== null;
  const isGone = isSoldOut(variant ? [variant] : product.variants);

  function label(): string {
    if (doing) return doing === 'adding' ? 'Adding...' : 'Waiting... Stop';
    if (isComing) return 'Coming soon';
    if (isGone) return 'Out of Stock';
    if (!variant) return 'Select Size First';
    if (variant.heldUntil) return 'Wait for One';
    return product.shipsOn ? 'Pre-order' : 'Add to Bag';
  }
  // A button that is really disabled loses the keyboard's focus, so while adding it only says that it is.
  return (
    <button
      className={className}
      disabled={isComing || isGone || !variant}
      aria-disabled={doing === 'adding'}
    >
      {label()}
    </button>
  );
}
