import { useState, type ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { refusal, send } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
import { MAX_UNITS } from '../../../domain/catalogue/limits.ts';
import { describeOptions } from '../../../domain/catalogue/product.ts';
import { ONE_SIZE } from '../../../domain/catalogue/sizes.ts';
import { byColor, isOnPreOrder } from '../../../domain/stock/shelf-counts.ts';
import type { ProductInventory } from '../../../server/admin/stock/inventory.ts';
import type { Submission } from '../../use-form.ts';
import { useSave } from '../data/use-save.ts';
import { UnitsField } from '../fulfilment/UnitsField.tsx';
import { useLeaveWarning } from '../navigation/use-screen.ts';
import { ActionForm } from '../parts/ActionForm.tsx';

/** Sets how many more of each variant can be pre-ordered. Renders nothing for a product that is not on pre-order. */
export function PreOrderCaps({ product }: { product: ProductInventory }): ReactNode {
  const save = useSave();
  /** By SKU: the cap as typed (`text`), and the cap that was showing when the typing began (`seen`). */
  const [typed, setTyped] = useState(new Map<string, { text: string; seen: number }>());
  useLeaveWarning(typed.size > 0);
  if (!isOnPreOrder(product)) return null;

  async function submit({ id }: Submission): Promise<void> {
    const changes = [...typed].map(([sku, { text, seen }]) => ({ sku, expected: seen, count: Number(text) }));
    const { refused } = await save(
      send(() => admin.inventory.changes.$post({ json: { id, basis: 'forSale', changes } })),
    );
    // A number that was typed while the save was in flight stays as an unsaved edit.
    setTyped((latest) => {
      const unsaved = new Map(latest);
      for (const [sku, sent] of typed) {
        const { text } = latest.get(sku) ?? sent;
        if (text === sent.text) unsaved.delete(sku);
        else unsaved.set(sku, { text, seen: Number(sent.text) });
      }
      return unsaved;
    });
    if (refused.length > 0)
      throw refusal(refused.map(({ sku, reason }) => `${sku} was not saved. ${reason}.`).join(' '));
    toast('Pre-order caps saved');
  }

  return (
    <section className="panel stack">
      <h2 className="label">Left to pre-order</h2>
      <ActionForm action="Save Caps" quiet disabled={typed.size === 0} submit={submit}>
        {() => (
          <>
            <p className="small muted">
              No count or delivery changes these. When the goods come, add the delivery: the oldest orders
              then join To ship.
            </p>
            {byColor(product.variants).map(({ sku, shelf, ...options }) => (
              <UnitsField
                key={sku}
                label={`${describeOptions(options) || ONE_SIZE} left to pre-order`}
                max={MAX_UNITS}
                value={typed.get(sku)?.text ?? shelf}
                onChange={({ target }) =>
                  setTyped(new Map(typed).set(sku, { seen: shelf, ...typed.get(sku), text: target.value }))
                }
              />
            ))}
          </>
        )}
      </ActionForm>
    </section>
  );
}
