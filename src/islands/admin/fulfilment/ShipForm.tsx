import { useState, type ReactNode } from 'react';
import { asApiError, refusal, send } from '../../../client/api.ts';
import { Check } from '../../../components/forms/Check.tsx';
import { describeItem } from '../../../domain/catalogue/product.ts';
import { describeItems } from '../../../domain/orders/item-words.ts';
import { isPickUp } from '../../../domain/pricing/delivery.ts';
import { unitCount } from '../../../domain/pricing/pricing.ts';
import type { PackingOrder } from '../../../domain/staff/packing.ts';
import type { Submission } from '../../use-form.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { orderApi, type OrderFormProps } from './order-form.ts';
import { TrackingFields, trackingIn } from './TrackingFields.tsx';
import { UnitsField } from './UnitsField.tsx';

interface Props extends OrderFormProps<PackingOrder> {
  /** The order's unshipped lines, each with the quantity chosen for this parcel. */
  items: PackingOrder['items'];
  onItems(items: PackingOrder['items']): void;
  /** Whether a colleague has changed the address or the items since this screen was opened. */
  hasChanged: boolean;
}

export function ShipForm({ order, param, save, items, onItems, hasChanged }: Props): ReactNode {
  const [isPrintStale, setPrintStale] = useState(false);
  /**
   * The order's `version` when staff ticked the box to confirm that their parcel matches it. Null if it is
   * unticked.
   */
  const [checkedVersion, setCheckedVersion] = useState<number | null>(null);
  const mustCheck = (hasChanged || isPrintStale) && order.items.length > 0;
  const [isHandOverTicked, setHandOverTicked] = useState(false);
  const handedOver = isHandOverTicked || isPickUp(order);
  const lines = items
    .filter(({ quantity }) => quantity > 0)
    .map(({ line, quantity }) => ({ line, quantity }));
  const left = unitCount(order.items);
  const part = unitCount(lines) < left ? ` ${unitCount(lines)} of ${left}` : '';

  async function ship(submission: Submission): Promise<void> {
    const anyway = checkedVersion === order.version;
    if (mustCheck && !anyway)
      throw refusal('This order has changed. Check the parcel against it, and tick the box.');
    const json = {
      id: submission.id,
      ...(lines.length > 0 && { lines }),
      version: order.version,
      anyway,
      ...(handedOver ? { handedOver } : trackingIn(submission)),
    };
    await save(
      send(() => orderApi.ship.$post({ param, json })).catch((error: unknown) => {
        if (asApiError(error).body.code === 'order_changed') setPrintStale(true);
        throw error;
      }),
      handedOver ? 'Handed over' : 'Shipped. The shopper gets the tracking number by e-mail.',
    );
  }

  return (
    <ActionForm
      action={`Mark${part} ${handedOver ? 'Handed Over' : 'Shipped'}`}
      quiet={isPickUp(order) && !order.waitsForPickUp}
      disabled={lines.length === 0 && left > 0}
      saved=""
      submit={ship}
    >
      {({ field }) => (
        <>
          {order.shipments.length > 0 && <p>{describeItems(order.items)}</p>}
          {!handedOver && <TrackingFields field={field} />}
          {!isPickUp(order) && (
            <Check checked={handedOver} onChange={setHandOverTicked}>
              Handed over, with no tracking
            </Check>
          )}
          {mustCheck && (
            <div className="notice notice--error">
              <Check
                checked={checkedVersion === order.version}
                onChange={(on) => setCheckedVersion(on ? order.version : null)}
              >
                This order has changed. My parcel has the items and the address that it shows now.
              </Check>
            </div>
          )}
          {left > 1 && (
            <details className="disclosure">
              <summary>Ship only some of it</summary>
              <div className="stack">
                {order.items.map((item, index) => (
                  <UnitsField
                    key={`${item.line} ${item.quantity}`}
                    label={`${describeItem(item)} in this parcel`}
                    max={item.quantity}
                    defaultValue={item.quantity}
                    onChange={({ target }) =>
                      onItems(items.with(index, { ...item, quantity: Number(target.value) }))
                    }
                  />
                ))}
              </div>
            </details>
          )}
        </>
      )}
    </ActionForm>
  );
}
