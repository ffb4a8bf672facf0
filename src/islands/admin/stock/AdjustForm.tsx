import { useState, type ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
import { Field, SelectField } from '../../../components/forms/Field.tsx';
import { MAX_UNITS } from '../../../domain/catalogue/limits.ts';
import { describeOptions } from '../../../domain/catalogue/product.ts';
import { ONE_SIZE } from '../../../domain/catalogue/sizes.ts';
import { sum } from '../../../domain/money.ts';
import { byColor, countOn, isOnPreOrder, type ShelfCount } from '../../../domain/stock/shelf-counts.ts';
import { countOf } from '../../../domain/words.ts';
import type { ProductInventory } from '../../../server/admin/stock/inventory.ts';
import type { Submission } from '../../use-form.ts';
import { useSave } from '../data/use-save.ts';
import { useLeaveWarning } from '../navigation/use-screen.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { Table } from '../parts/Table.tsx';

export function AdjustForm({ product }: { product: ProductInventory }): ReactNode {
  const save = useSave();
  const [isDelivery, setDelivery] = useState(true);
  /** The text typed in each quantity field, by SKU. */
  const [typed, setTyped] = useState(new Map<string, string>());
  const changes = [...typed]
    .map(([sku, text]) => ({ sku, by: Number(text) * (isDelivery ? 1 : -1) }))
    .filter(({ by }) => by !== 0);
  const units = countOf(Math.abs(sum(changes.map(({ by }) => by))), 'Unit');
  useLeaveWarning(changes.length > 0);

  async function submit({ id, value, clear }: Submission): Promise<void> {
    const json = { id, reason: value('reason'), changes };
    await save(send(() => admin.inventory.adjustments.$post({ json })));
    // Clear the saved quantities, so that a second press cannot repeat them. Keep any typed during the save.
    setTyped((current) => new Map([...current].filter(([sku, text]) => typed.get(sku) !== text)));
    clear();
    toast(isDelivery ? 'Delivery added' : 'Written off');
  }

  const unitsOf = (count: ShelfCount): ReactNode => (
    <input
      className="input"
      type="number"
      inputMode="numeric"
      min={0}
      max={MAX_UNITS}
      aria-label={`Units of ${describeOptions(count) || ONE_SIZE}`}
      value={typed.get(count.sku) ?? ''}
      onChange={({ target }) => setTyped(new Map(typed).set(count.sku, target.value))}
    />
  );

  return (
    <section className="stack">
      <SelectField label="What happened" onChange={({ target }) => setDelivery(target.selectedIndex === 0)}>
        <option>A delivery came</option>
        <option>Units must be written off</option>
      </SelectField>
      <ActionForm
        action={`${isDelivery ? 'Add' : 'Write Off'} ${units}`}
        disabled={changes.length === 0}
        deliberate
        submit={submit}
      >
        {({ field }) => (
          <>
            <Table
              label="Stock by size"
              rows={byColor(product.variants)}
              columns={{
                Size: (count) => describeOptions(count) || ONE_SIZE,
                ...(isOnPreOrder(product)
                  ? { 'On hand': (count: ShelfCount) => countOn('onHand', count) }
                  : { 'For sale': ({ shelf }: ShelfCount) => shelf }),
                Held: ({ held }) => held,
                'To ship': ({ toShip }) => toShip,
                [isDelivery ? 'Add' : 'Write off']: unitsOf,
              }}
            />
            <Field
              {...field('reason', isDelivery ? 'Note (optional)' : 'Reason')}
              required={!isDelivery}
              maxLength={200}
              placeholder={isDelivery ? 'Supplier or delivery number' : 'Damaged, lost, sample'}
            />
          </>
        )}
      </ActionForm>
    </section>
  );
}
