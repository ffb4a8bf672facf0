import { type ReactNode, useRef, useState } from 'react';
import { send } from '../../../client/api.ts';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { Check } from '../../../components/forms/Check.tsx';
import { describeItem } from '../../../domain/catalogue/product.ts';
import {
  everythingKept,
  isCancellation,
  priceRefund,
  refundable,
  type RefundChoice,
  shippingKept,
} from '../../../domain/fulfilment/refunds.ts';
import { formatMoney } from '../../../domain/money.ts';
import { isAccepted, isTransfer, linesFromShelf } from '../../../domain/orders/order.ts';
import type { Submission } from '../../use-form.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useSettings } from '../parts/office.ts';
import { orderApi, type OrderFormProps } from './order-form.ts';

export function RefundForm({ order, param, save }: OrderFormProps): ReactNode {
  const { restockingFeePercent } = useSettings().returns;
  const kept = everythingKept(order);
  const details = useRef<HTMLDetailsElement>(null);
  // What was chosen no longer counts once what there is to refund has changed.
  const basis = JSON.stringify([kept, order.lines]);
  const [chosen, setChosen] = useState<{ basis: string; choice: RefundChoice } | null>(null);
  const choice =
    chosen?.basis === basis ? chosen.choice : { lines: kept, withShipping: false, withFee: true };
  const setChoice = (next: RefundChoice): void => setChosen({ basis, choice: next });
  const [restock, setRestock] = useState(linesFromShelf(order).length > 0);
  if (refundable(order) === 0) return null;

  const lines = choice.lines.filter(({ quantity }) => quantity > 0);
  const { amount, tax, fee } = priceRefund(order, choice, restockingFeePercent);
  const cancels = isCancellation(order, lines);
  const finalSale = order.shipment
    ? order.lines.filter((item, index) => item.finalSale && lines.some(({ line }) => line === index))
    : [];

  async function refund({ id }: Submission): Promise<void> {
    const json = { ...choice, lines, id, version: order.version, restock };
    await save(
      send(() => orderApi.refunds.$post({ param, json })),
      ({ refunds }) => {
        const made = refunds.find((each) => each.id === id);
        return made && isAccepted(made)
          ? `Refunded ${formatMoney(made.amount)}`
          : 'Not refunded: Stripe turned it down';
      },
    );
    // Left open, it would offer the rest of the order to a second press.
    details.current?.removeAttribute('open');
  }

  return (
    <details className="disclosure" ref={details}>
      <summary>{order.shipment ? 'Refund' : 'Cancel or refund'}</summary>
      <ActionForm
        action={`${cancels ? 'Cancel and refund' : 'Refund'} ${formatMoney(amount)}`}
        disabled={amount === 0}
        deliberate
        submit={refund}
      >
        {() => (
          <>
            {kept.map(({ line, quantity: most }, index) => (
              <label className="refund-line" key={`${line} ${basis}`}>
                {order.lines.slice(line, line + 1).map(describeItem)}
                <input
                  className="input"
                  type="number"
                  min={0}
                  max={most}
                  defaultValue={most}
                  onChange={({ target }) =>
                    setChoice({
                      ...choice,
                      lines: choice.lines.with(index, { line, quantity: Number(target.value) }),
                    })
                  }
                />
              </label>
            ))}
            <Notice>
              {finalSale.length > 0 &&
                `Sold as final sale, which the return policy excludes: ${finalSale.map(({ name }) => name).join(', ')}.`}
            </Notice>
            <Notice>
              {isTransfer(order.payment.id) &&
                'This was paid by bank transfer. The refund is only recorded here: send the money yourself.'}
            </Notice>
            <div>
              <Check checked={restock} onChange={setRestock}>
                Put these units back in stock
              </Check>
              {order.shipment && restockingFeePercent > 0 && (
                <Check checked={choice.withFee} onChange={(withFee) => setChoice({ ...choice, withFee })}>
                  Keep the {restockingFeePercent}% restocking fee{fee > 0 && ` (${formatMoney(fee)})`}
                </Check>
              )}
              {!cancels && shippingKept(order) > 0 && (
                <Check
                  checked={choice.withShipping}
                  onChange={(withShipping) => setChoice({ ...choice, withShipping })}
                >
                  Refund the shipping too ({formatMoney(shippingKept(order))})
                </Check>
              )}
            </div>
            {tax > 0 && <p className="small muted">Includes {formatMoney(tax)} of tax.</p>}
          </>
        )}
      </ActionForm>
    </details>
  );
}
