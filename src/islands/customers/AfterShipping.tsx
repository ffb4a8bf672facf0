import { useState, type ReactNode } from 'react';
import { api, send } from '../../client/api.ts';
import { Refused } from '../../components/feedback/Refused.tsx';
import { shipmentState, TrackPackage } from '../../components/orders/tracking.tsx';
import { formatDay } from '../../domain/dates.ts';
import { describeItems, describeReturnItem } from '../../domain/orders/item-words.ts';
import type { Return } from '../../domain/orders/order.stored.ts';
import { type Receipt, linkKeyOf } from '../../domain/orders/receipt.ts';
import type { Settings } from '../../domain/settings.schema.ts';
import { isOneParcel } from '../checkout/OrderReceipt.tsx';
import { useForm } from '../use-form.ts';
import { readReturnRequest, ReturnFields } from './ReturnFields.tsx';

interface Props {
  receipt: Receipt;
  policy: Policy;
  onChange(receipt: Receipt): void;
}

type Policy = Pick<Settings['returns'], 'restockingFeePercent'>;

/** Shows an order's parcels and returns, and the form for requesting a return or exchange. */
export function AfterShipping(props: Props): ReactNode {
  const { receipt } = props;
  return (
    <>
      {!isOneParcel(receipt) && <Parcels receipt={receipt} />}
      {receipt.returns.map((each) => (
        <ReturnState key={each.id} known={each} returnTo={receipt.returnTo} />
      ))}
      <AskForReturn {...props} />
    </>
  );
}

function Parcels({ receipt: { shipments, lines, returns } }: { receipt: Receipt }): ReactNode {
  const toCome = lines.filter(({ toShip }) => toShip > 0).map((line) => ({ ...line, quantity: line.toShip }));
  const isAwaited = returns.some(({ status }) => status === 'approved');
  return (
    <section className="stack">
      <h2 className="label">Parcels</h2>
      <ul className="stack">
        {shipments.map((shipment, index) => (
          <li className="row row--apart" key={index}>
            <div className="text">
              <p>{describeItems(shipment.lines)}</p>
              <p className="small muted">{shipmentState(shipment)}</p>
            </div>
            <TrackPackage shipment={shipment} className="button button--small button--outline" />
          </li>
        ))}
        {toCome.length > 0 && (
          <li>
            <p>{describeItems(toCome)}</p>
            <p className="small muted">{isAwaited ? 'Set aside for you' : 'Still to come'}</p>
          </li>
        )}
      </ul>
    </section>
  );
}

const NEXT: Record<Return['status'], [title: string, text: string]> = {
  requested: ['Return requested', 'Please wait for our answer by e-mail before you send anything.'],
  approving: ['Return requested', 'Please wait for our answer by e-mail before you send anything.'],
  approved: ['Return approved', 'Send it back with your order number.'],
  declined: ['Return declined', ''],
  received: ['Return received', ''],
};

function ReturnState({
  known: { status, answer, items },
  returnTo,
}: {
  known: Receipt['returns'][number];
  returnTo: string | null;
}): ReactNode {
  const [title, next] = NEXT[status];
  return (
    <section className="panel stack" role="status">
      <h2 className="label">{title}</h2>
      <p className="text">{items.map(describeReturnItem).join('\n')}</p>
      {answer && status !== 'received' && status !== 'approving' && <p className="text">{answer}</p>}
      {next && <p className="small muted">{next}</p>}
      {status === 'approved' && returnTo && <address className="text">{returnTo}</address>}
    </section>
  );
}

function AskForReturn({ receipt: { lines, returnBy, path }, policy, onChange }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const returnable = lines.flatMap((item, line) =>
    item.returnable > 0 ? { ...item, line, quantity: item.returnable } : [],
  );
  const form = useForm(async (submission) => {
    const json = { id: submission.id, ...readReturnRequest(submission, returnable) };
    onChange(
      await send(() => api.orders[':key'].returns.$post({ param: { key: linkKeyOf({ path }) }, json })),
    );
    setOpen(false);
  });
  if (returnable.length === 0) return null;
  if (!returnBy) return <p className="small muted">The time for returning this order has passed.</p>;

  return (
    <details
      className="disclosure"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>Return or exchange, until {formatDay(returnBy)}</summary>
      {isOpen && (
        <form className="stack" onSubmit={form.onSubmit}>
          <ReturnFields items={returnable} field={form.field} />
          <p className="small muted">
            {policy.restockingFeePercent > 0 &&
              `A refund is less a ${policy.restockingFeePercent}% restocking fee, unless the item is faulty. `}
            See the <a href="/return-policy">return policy</a>.
          </p>
          <Refused>{form.failure?.userMessage}</Refused>
          <button className="button" aria-disabled={form.sending}>
            Request Return
          </button>
        </form>
      )}
    </details>
  );
}
