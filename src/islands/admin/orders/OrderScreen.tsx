import { useState, type ReactNode } from 'react';
import { shopNow } from '../../../client/clock.ts';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { shipmentState, TrackPackage } from '../../../components/orders/tracking.tsx';
import { dayOf } from '../../../domain/dates.ts';
import { describeItems } from '../../../domain/orders/item-words.ts';
import { listedRowOf } from '../../../domain/orders/list/listed-row.ts';
import { rowOf } from '../../../domain/orders/list/order-index.ts';
import type { OrderView } from '../../../domain/orders/order-view.ts';
import { isOpenReturn } from '../../../domain/orders/units.ts';
import { specialRateOf } from '../../../domain/pricing/delivery.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { packingOf, type PackingOrder } from '../../../domain/staff/packing.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useSaveRecord } from '../data/use-save-record.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { PriceDifferences } from '../fulfilment/refunds/PriceDifferences.tsx';
import { ExchangeForm } from '../fulfilment/ExchangeForm.tsx';
import { OpenReturn } from '../fulfilment/OpenReturn.tsx';
import type { OrderFormProps } from '../fulfilment/order-form.ts';
import { RefundOrCancel } from '../fulfilment/refunds/RefundOrCancel.tsx';
import { Shipping } from '../fulfilment/Shipping.tsx';
import { StartReturnForm } from '../fulfilment/StartReturnForm.tsx';
import { BackLink } from '../navigation/BackLink.tsx';
import { useScreen } from '../navigation/use-screen.ts';
import { History } from '../parts/History.tsx';
import { useAdmin } from '../parts/admin-context.ts';
import { AddressForm } from './AddressForm.tsx';
import { Contents } from './Contents.tsx';
import { ShopperLink } from './ShopperLink.tsx';
import { NewOrder } from './new/NewOrder.tsx';
import { NoteForm } from './NoteForm.tsx';
import { OrderBadges } from './OrderBadges.tsx';
import { Warnings } from './Warnings.tsx';

export default function OrderScreen({ id }: { id: string }): ReactNode {
  return (
    <>
      <div>
        <BackLink to={adminPaths.orders}>All orders</BackLink>
      </div>
      {id === 'new' ? <NewOrder /> : <OrderDetail serial={id} />}
    </>
  );
}

function OrderDetail({ serial }: { serial: string }): ReactNode {
  const options = queries.order(serial, useScreen().key);
  const query = useScreenQuery(options);
  const save = useSaveRecord(options.queryKey, query);
  return (
    <AwaitQuery query={query} what="the order">
      {(order) => <Order order={order} param={{ serial }} save={save} />}
    </AwaitQuery>
  );
}

function Order({ order: answer, param, save }: OrderFormProps<OrderView | PackingOrder>): ReactNode {
  // The order as this staff member opened it or last changed it. The shipping and return forms that applied to
  // that version stay on screen, so what was typed in them is not lost when a colleague ships the order or closes
  // the return.
  const [seen, setSeen] = useState(answer);
  const form: Omit<OrderFormProps, 'order'> = {
    param,
    save: (request, message) =>
      save(
        request.then((changed) => (setSeen(changed), changed)),
        message,
      ),
  };
  const seenOpenReturns = 'totals' in seen ? seen.returns.filter(isOpenReturn) : [];
  const {
    settings: { timeZone },
    actor: { role },
  } = useAdmin();
  // The server sends a packer a PackingOrder, which has no prices, and anybody else the whole order.
  const whole = 'totals' in answer ? answer : null;
  const order = 'totals' in answer ? packingOf(answer) : answer;
  const paid = { at: order.placedAt, by: order.placedBy, text: order.placedBy ? 'Marked as paid' : 'Paid' };

  return (
    <>
      <div className="row">
        <h1 className="title">{order.number}</h1>
        <OrderBadges
          row={
            whole
              ? listedRowOf(rowOf(whole, timeZone), dayOf(shopNow(), timeZone))
              : {
                  status: order.status,
                  test: order.test,
                  rate: specialRateOf(order),
                  waitsForPickUp: order.waitsForPickUp,
                }
          }
        />
      </div>
      {whole ? <Warnings order={whole} {...form} /> : <Notice>{order.wait}</Notice>}
      <div className="halves">
        <Contents order={order} whole={whole} />
        <div className="stack stack--loose">
          {whole?.returns.map((latest) => {
            const isOpen = isOpenReturn(latest);
            const shown = isOpen ? latest : seenOpenReturns.find(({ id }) => id === latest.id);
            return (
              shown && (
                <OpenReturn
                  key={latest.id}
                  order={whole}
                  openReturn={shown}
                  closedAs={isOpen ? null : latest.status}
                  {...form}
                />
              )
            );
          })}
          {whole && <PriceDifferences order={whole} {...form} />}
          {role === 'support' ? (
            <Parcels order={order} />
          ) : (
            <Shipping order={order} seen={'totals' in seen ? packingOf(seen) : seen} {...form} />
          )}
          {whole && (
            <div>
              <StartReturnForm order={whole} {...form} />
              {role === 'owner' && (
                <>
                  <RefundOrCancel order={whole} {...form} />
                  <ExchangeForm order={whole} {...form} />
                </>
              )}
              <AddressForm order={whole} {...form} />
              <ShopperLink order={whole} {...form} />
            </div>
          )}
          <NoteForm order={order} {...form} />
          <History events={[paid, ...(whole ?? order).history]} />
        </div>
      </div>
    </>
  );
}

/** An order's parcels, for staff who cannot ship. */
function Parcels({ order }: { order: PackingOrder }): ReactNode {
  return order.shipments.map((shipment, index) => (
    <section className="stack" key={index}>
      <h2 className="label">Parcel {order.shipments.length > 1 && index + 1}</h2>
      <p>{describeItems(shipment.lines)}</p>
      <p className="small muted">{shipmentState(shipment)}</p>
      <div>
        <TrackPackage shipment={shipment} className="button button--small button--outline" />
      </div>
    </section>
  ));
}
