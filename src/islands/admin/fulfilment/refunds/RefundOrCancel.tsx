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
  // After a chargeback, default to cancelling: the bank has taken the money back, so a refund would pay the
  // shopper twice.
  const shouldCancel = canCancel && isChargedBack(order);
  const ways = Object.entries({
    Items: canRefund && (
      <RefundForm {...props} openings={openings} onDone={() => details.current?.removeAttribute('open')} />
    ),
    'An amount': canRefund && <AmountRefundForm {...props} />,
    [CANCEL]: canCancel && <CancelForm {...props} />,
  }).filter(([, form]) => form);
  if (ways.length === 0) return null;
  // `chosen` is kept even if its form is not offered any more. No form then shows, which is safer than a different
  // form appearing where staff are about to click.
  const shown = chosen || (shouldCancel && CANCEL) || (ways[0]?.[0] ?? '');

  return (
    <details className="disclosure" ref={details} open={shouldCancel} onToggle={() => setChosen(shown)}>
      {/*
       * `openings` is counted on click, because a new count resets RefundForm's fields, and the `toggle` event
       * fires only after they are visible.
       */}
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
