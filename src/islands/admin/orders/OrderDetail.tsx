import { Printer } from 'lucide-react';
import { type ReactNode, useCallback } from 'react';
import { read } from '../../../client/api.ts';
import { shopNow } from '../../../client/clock.ts';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { dayOf } from '../../../domain/dates.ts';
import { rowOf } from '../../../domain/orders/order-index.ts';
import type { Order } from '../../../domain/orders/order.stored.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { packingOf, type PackingOrder } from '../../../domain/staff/packing.ts';
import { Await } from '../../Await.tsx';
import { BackLink } from '../navigation/BackLink.tsx';
import { useScreen, useScreenData } from '../navigation/use-screen.ts';
import { History } from '../parts/History.tsx';
import { useSettings } from '../parts/office.ts';
import { saverOf } from '../parts/saver.ts';
import { AddressForm } from './AddressForm.tsx';
import { Contents } from './Contents.tsx';
import { ExchangeForm } from './ExchangeForm.tsx';
import { NoteForm } from './NoteForm.tsx';
import { OrderBadges } from './OrderBadges.tsx';
import { PackingSlip } from './PackingSlip.tsx';
import { RefundForm } from './RefundForm.tsx';
import { Shipping } from './Shipping.tsx';
import { Warnings } from './Warnings.tsx';
import { orderApi, type OrderFormProps } from './order-form.ts';

export default function OrderDetail({ id: serial }: { id: string }): ReactNode {
  const loaded = useScreenData<Order | PackingOrder>(
    useCallback(() => read(() => orderApi.$get({ param: { serial } })), [serial]),
  );
  return (
    <>
      <div className="row row--apart">
        <BackLink to={adminPaths.orders}>All orders</BackLink>
        {loaded.data && (
          <button className="text-button" type="button" onClick={() => print()}>
            <Printer /> Print packing slip
          </button>
        )}
      </div>
      <Await loaded={loaded} what="the order">
        {(order) => <Opened order={order} param={{ serial }} save={saverOf(loaded)} />}
      </Await>
    </>
  );
}

function Opened({ order: answer, ...form }: OrderFormProps<Order | PackingOrder>): ReactNode {
  const { timeZone } = useSettings();
  const { isShowing } = useScreen();
  const whole = 'totals' in answer ? answer : null;
  const order = 'totals' in answer ? packingOf(answer) : answer;
  const paid = { at: order.placedAt, by: order.placedBy, text: order.placedBy ? 'Marked as paid' : 'Paid' };

  return (
    <>
      <div className="row">
        <h1 className="title">{order.number}</h1>
        <OrderBadges
          row={whole ? rowOf(whole, timeZone) : { status: order.status, shipBy: order.shipBy }}
          today={dayOf(shopNow(), timeZone)}
        />
      </div>
      {whole ? <Warnings order={whole} {...form} /> : <Notice>{order.wait}</Notice>}
      <div className="halves">
        <Contents order={order} whole={whole} />
        <div className="stack stack--loose">
          <Shipping order={order} {...form} />
          {whole && (
            <div>
              <RefundForm order={whole} {...form} />
              <ExchangeForm order={whole} {...form} />
              <AddressForm order={whole} {...form} />
            </div>
          )}
          <NoteForm order={order} {...form} />
          <History events={[paid, ...(whole ?? order).history]} />
        </div>
      </div>
      {isShowing && <PackingSlip order={order} />}
    </>
  );
}
