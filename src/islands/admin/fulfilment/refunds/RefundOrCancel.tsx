import { useRef, useState, type ReactNode } from 'react';
import { refundable } from '../../../../domain/fulfilment/refund-price.ts';
import { isCancelledOrRefunded } from '../../../../domain/orders/order-status.ts';
import { isChargedBack } from '../../../../domain/orders/repayments.ts';
import { unitsByLine, unitsToShip } from '../../../../domain/orders/units.ts';
import { AmountRefundForm } from './AmountRefundForm.tsx';
import { CancelForm } from './CancelForm.tsx';
import type { OrderFormProps } from '../order-form.ts';
import { RefundForm } from './RefundForm.tsx';

const CANCEL = 'Cancel with no refund';

/** The one place where staff refund items, give back an amount, or cancel with no refund. */
export function RefundOrCancel(props: OrderFormProps): ReactNode {
  const { order } = props;
  const details = useRef<HTMLDetailsElement>(null);
  const [openings, setOpenings] = useState(0);
  const [chosen, setChosen] = useState('');
  const canRefund = refundable(order) > 0;
  const canCancel = unitsByLine(order, unitsToShip).length > 0;
  // The bank has taken the money back already, so a refund would pay the shopper twice.
  const shouldCancel = canCancel && isChargedBack(order);
  const ways = Object.entries({
    Items: canRefund && (
      <RefundForm {...props} openings={openings} onDone={() => details.current?.removeAttribute('open')} />
    ),
    'An amount': canRefund && <AmountRefundForm {...props} />,
    [CANCEL]: canCancel && <CancelForm {...props} />,
  }).filter(([, form]) => form);
  if (ways.length === 0) return null;
  // If the chosen way has gone, another must not take its place under the pointer.
  const shown = chosen || (shouldCancel && CANCEL) || (ways[0]?.[0] ?? '');

  return (
    <details className="disclosure" ref={details} open={shouldCancel} onToggle={() => setChosen(shown)}>
      {/* Counted at the click, since `toggle` comes later and would reset the form's fields after they have shown. */}
      <summary onClick={() => setOpenings(openings + 1)}>
        {order.shipments.length > 0 || isCancelledOrRefunded(order) ? 'Refund' : 'Cancel or refund'}
      </summary>
      <div className="stack">
        <div className="row" role="radiogroup" aria-label="What to refund">
          {ways.map(([name]) => (
            <label className="choice choice--box" key={name}>
              <input
                type="radio"
                name={`refund-${order.number}`}
                checked={name === shown}
                onChange={() => setChosen(name)}
              />
              {name}
            </label>
          ))}
        </div>
        {ways.map(([name, form]) => (
          <div key={name} hidden={name !== shown}>
            {form}
          </div>
        ))}
      </div>
    </details>
  );
}
