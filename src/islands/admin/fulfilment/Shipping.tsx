import { Printer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { flushSync } from 'react-dom';
import { read, send } from '../../../client/api.ts';
import { shipmentState, trackingText } from '../../../components/orders/tracking.tsx';
import { formatDay } from '../../../domain/dates.ts';
import { describeItems } from '../../../domain/orders/item-words.ts';
import { isCancelledOrRefunded } from '../../../domain/orders/order-status.ts';
import type { Shipment } from '../../../domain/orders/order.stored.ts';
import { isOnItsWay } from '../../../domain/orders/shipment.ts';
import { isPickUp } from '../../../domain/pricing/delivery.ts';
import { isSame } from '../../../domain/same.ts';
import { parcelOf, type PackingOrder } from '../../../domain/staff/packing.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { orderApi, type OrderFormProps } from './order-form.ts';
import { PackingSlips } from './PackingSlips.tsx';
import { ShipForm } from './ShipForm.tsx';
import { TrackingFields, trackingIn } from './TrackingFields.tsx';

/**
 * An order's shipped parcels, the form to ship the next parcel, and a printable packing slip for each. `seen` is the
 * order as this person opened it or last changed it.
 */
export function Shipping({
  seen,
  ...props
}: OrderFormProps<PackingOrder> & { seen: PackingOrder }): ReactNode {
  const { order } = props;
  // The quantities chosen for the next parcel are discarded when the order's unshipped items change.
  const basis = JSON.stringify(order.items);
  const [chosen, setChosen] = useState<{ basis: string; items: PackingOrder['items'] } | null>(null);
  const items = chosen?.basis === basis ? chosen.items : order.items;
  /** The index of the shipment whose packing slip is to be printed, or null for the next parcel. */
  const [printing, setPrinting] = useState<number | null>(null);
  const next = items.filter(({ quantity }) => quantity > 0);
  const onSlip = printing === null && next.length > 0 ? next : order.shipments.at(printing ?? -1)?.lines;

  const printButton = (index: number | null): ReactNode => (
    <button
      className="text-button"
      type="button"
      onClick={() => {
        flushSync(() => setPrinting(index));
        // This request makes the server record what the slip shows, so that it can warn staff if the order changes
        // before it ships. The reply is not needed.
        if (index === null)
          read(() => admin.slips.$get({ query: { serials: props.param.serial } })).catch(console.error);
        print();
      }}
    >
      <Printer /> Print packing slip
    </button>
  );

  return (
    <>
      {items.length + seen.items.length > 0 && (
        <section className="stack">
          <div className="row row--apart">
            <h2 className="label">{headingOf(order)}</h2>
            {printButton(null)}
          </div>
          {isPickUp(order) && !order.waitsForPickUp && (
            <ActionForm
              action="Mark Ready to Collect"
              submit={() =>
                props.save(
                  send(() =>
                    orderApi.ready.$post({ param: props.param, query: { version: String(order.version) } }),
                  ),
                  'Ready. The shopper is e-mailed.',
                )
              }
            />
          )}
          <ShipForm
            key={seen.shipments.length}
            {...props}
            hasChanged={!isSame(parcelOf(seen), parcelOf(order))}
            items={items}
            onItems={(changed) => setChosen({ basis, items: changed })}
          />
        </section>
      )}
      {order.shipments.map((shipment, index) => (
        <section className="stack" key={index}>
          <div className="row row--apart">
            <h2 className="label">Parcel {order.shipments.length > 1 && index + 1}</h2>
            {printButton(index)}
          </div>
          <Parcel {...props} shipment={shipment} index={index} />
        </section>
      ))}
      <PackingSlips slips={onSlip ? [{ order, items: onSlip }] : []} />
    </>
  );
}

function headingOf(order: PackingOrder): string {
  if (order.items.length === 0) return 'Nothing is left to ship';
  if (order.waitsForPickUp) return 'Waiting to be collected';
  if (order.waitsForReturn) return 'To ship once the return is back';
  return `${isPickUp(order) ? 'Have it ready' : 'Ship'} by ${formatDay(order.shipBy)}`;
}

function Parcel({
  order,
  param,
  save,
  shipment,
  index,
}: OrderFormProps<PackingOrder> & { shipment: Shipment; index: number }): ReactNode {
  const was = { carrier: shipment.carrier, trackingNumber: shipment.trackingNumber };
  return (
    <>
      <div className="text">
        <p>{describeItems(shipment.lines)}</p>
        <p className="small muted">{shipmentState(shipment)}</p>
      </div>
      {isOnItsWay(shipment) && !isCancelledOrRefunded(order) && (
        <>
          <ActionForm
            action="Mark Delivered"
            quiet
            submit={() =>
              save(
                send(() =>
                  orderApi.deliver.$post({
                    param,
                    query: { shipment: String(index), version: String(order.version) },
                  }),
                ),
                'Delivered',
              )
            }
          />
          <details className="disclosure">
            <summary>Correct the tracking</summary>
            <ActionForm
              action="Correct Tracking"
              quiet
              saved={trackingText(shipment)}
              submit={(submission) => {
                const json = { ...trackingIn(submission), shipment: index, was };
                return save(
                  send(() => orderApi.ship.$post({ param, json })),
                  'Corrected. The shopper is e-mailed again.',
                );
              }}
            >
              {({ field }) => <TrackingFields field={field} known={shipment} />}
            </ActionForm>
          </details>
        </>
      )}
      {!isCancelledOrRefunded(order) && (
        <details className="disclosure">
          <summary>Marked by mistake?</summary>
          <ActionForm
            action="Undo This Parcel"
            quiet
            deliberate
            submit={({ id }) =>
              save(
                send(() =>
                  orderApi.ship.$post({
                    param,
                    json: { id, version: order.version, shipment: index, undo: true },
                  }),
                ),
                'Undone. The shopper is told.',
              )
            }
          >
            {() => (
              <p className="small muted">
                Its items are to ship again, and the shopper is told that they have not left.
              </p>
            )}
          </ActionForm>
        </details>
      )}
    </>
  );
}
