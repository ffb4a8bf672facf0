import { Printer } from 'lucide-react';
import { type ReactNode, useCallback } from 'react';
import { read } from '../../../client/api.ts';
import { dayOf } from '../../../domain/dates.ts';
import { rowOf } from '../../../domain/orders/order-index.ts';
import { Await } from '../../Await.tsx';
import { BackButton } from '../parts/BackButton.tsx';
import { saverOf } from '../parts/saver.ts';
import { useSettings } from '../parts/settings.ts';
import { type TabProps, useTabData } from '../parts/use-tab-data.ts';
import { AddressForm } from './AddressForm.tsx';
import { Contents } from './Contents.tsx';
import { ExchangeForm } from './ExchangeForm.tsx';
import { History } from './History.tsx';
import { NoteForm } from './NoteForm.tsx';
import { OrderBadges } from './OrderBadges.tsx';
import { PackingSlip } from './PackingSlip.tsx';
import { RefundForm } from './RefundForm.tsx';
import { Shipping } from './Shipping.tsx';
import { Warnings } from './Warnings.tsx';
import { orderApi } from './order-form.ts';

export function OrderDetail({
  serial,
  active,
  onBack,
}: TabProps & { serial: number; onBack(): void }): ReactNode {
  const loaded = useTabData(
    useCallback(() => read(() => orderApi.$get({ param: { serial: String(serial) } })), [serial]),
    active,
  );
  const { timeZone } = useSettings();

  const save = saverOf(loaded);

  return (
    <div className="stack">
      <div className="row row--apart">
        <BackButton onClick={onBack}>All orders</BackButton>
        <button className="text-button" type="button" onClick={() => print()}>
          <Printer /> Print packing slip
        </button>
      </div>
      <Await loaded={loaded} what="the order">
        {(order) => {
          const props = { order, param: { serial: String(serial) }, save };
          return (
            <>
              <div className="row">
                <h2 className="title">{order.number}</h2>
                <OrderBadges row={rowOf(order, timeZone)} today={dayOf(Date.now(), timeZone)} />
              </div>
              <Warnings {...props} />
              <div className="with-aside">
                <div className="stack stack--loose">
                  <Shipping {...props} />
                  <div>
                    <RefundForm {...props} />
                    <ExchangeForm {...props} />
                    <AddressForm {...props} />
                  </div>
                  <NoteForm {...props} />
                  <History order={order} />
                </div>
                <Contents order={order} />
              </div>
              {active && <PackingSlip order={order} />}
            </>
          );
        }}
      </Await>
    </div>
  );
}
