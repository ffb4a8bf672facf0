import type { ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
import { sum } from '../../../domain/money.ts';
import { countOf } from '../../../domain/words.ts';
import type { ProductInventory } from '../../../server/admin/stock/inventory.ts';
import { useSave } from '../data/use-save.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useAdmin } from '../parts/admin-context.ts';

export function ReleaseHolds({ product }: { product: ProductInventory }): ReactNode {
  const save = useSave();
  const held = sum(product.variants.map((variant) => variant.held));
  if (useAdmin().actor.role !== 'owner' || held === 0) return null;

  async function submit(): Promise<void> {
    const { released, left } = await save(
      send(() => admin.products[':id'].holds.$delete({ param: { id: String(product.id) } })),
    );
    toast(
      `${countOf(released, 'checkout')} cancelled`,
      left > 0 ? `${left} are left. Press again for those.` : '',
    );
  }
  return (
    <details className="disclosure">
      <summary>{countOf(held, 'unit')} held in checkouts</summary>
      <ActionForm action="Release Them" quiet submit={submit}>
        {() => (
          <p className="small muted">
            This cancels those checkouts, so that anyone can buy the units. One that has been paid becomes an
            order.
          </p>
        )}
      </ActionForm>
    </details>
  );
}
