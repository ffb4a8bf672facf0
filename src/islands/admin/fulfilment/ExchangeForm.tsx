import { type ReactNode, useState } from 'react';
import { send } from '../../../client/api.ts';
import { Field, SelectField } from '../../../components/forms/Field.tsx';
import { describeItem, describeOptions } from '../../../domain/catalogue/product.ts';
import { linesFromShelf } from '../../../domain/orders/order.ts';
import { hasUnitsToShip, unitsByLine, unitsToShip } from '../../../domain/orders/units.ts';
import { differenceNote } from '../../customers/ReturnFields.tsx';
import type { Submission } from '../../use-form.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { orderApi, type OrderFormProps } from './order-form.ts';

export function ExchangeForm(props: OrderFormProps): ReactNode {
  const [open, setOpen] = useState(false);
  if (!hasUnitsToShip(props.order)) return null;
  return (
    <details className="disclosure" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Exchange a size or color</summary>
      {open && <Choices {...props} onDone={() => setOpen(false)} />}
    </details>
  );
}

function Choices({ order, param, save, onDone }: OrderFormProps & { onDone(): void }): ReactNode {
  const inventory = useScreenQuery(queries.inventory);
  const kept = unitsByLine(order, unitsToShip);
  const [line, setLine] = useState(kept[0]?.line ?? 0);
  const from = order.lines[line];
  const { data: prices } = useScreenQuery(queries.publicProduct(String(from?.productId)));

  async function exchange({ value, id }: Submission): Promise<void> {
    const json = { id, version: order.version, line, sku: value('sku'), quantity: Number(value('quantity')) };
    await save(
      send(() => orderApi.exchanges.$post({ param, json })),
      'Exchanged',
    );
    onDone();
  }

  return (
    <AwaitQuery query={inventory} what="the stock">
      {(products) => {
        const others =
          products
            .find((product) => product.id === from?.productId)
            ?.variants.filter(({ sku }) => sku !== from?.sku) ?? [];
        return (
          <ActionForm action="Exchange" saved="" deliberate submit={exchange}>
            {({ field }) => (
              <>
                <SelectField
                  label="Item"
                  value={line}
                  onChange={({ target }) => setLine(Number(target.value))}
                >
                  {order.lines.map(
                    (item, index) =>
                      unitsToShip(order, index) > 0 && (
                        <option key={index} value={index}>
                          {describeItem(item)}
                        </option>
                      ),
                  )}
                </SelectField>
                <div className="fields" key={line}>
                  <SelectField {...field('sku', 'Exchange for')} required>
                    {others.map((count) => (
                      <option
                        key={count.sku}
                        value={count.sku}
                        disabled={linesFromShelf(order).length > 0 && count.shelf <= count.held}
                      >
                        {describeOptions(count)} ({count.shelf - count.held} left)
                        {prices && differenceNote(prices, from?.sku, count.sku)}
                      </option>
                    ))}
                  </SelectField>
                  <Field
                    {...field('quantity', 'How many')}
                    type="number"
                    min={1}
                    max={unitsToShip(order, line)}
                    defaultValue={1}
                    required
                  />
                </div>
              </>
            )}
          </ActionForm>
        );
      }}
    </AwaitQuery>
  );
}
