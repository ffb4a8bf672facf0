import { type ReactNode, useState } from 'react';
import { send } from '../../../../client/api.ts';
import { Notice } from '../../../../components/feedback/Notice.tsx';
import { Check } from '../../../../components/forms/Check.tsx';
import { describeItem } from '../../../../domain/catalogue/product.ts';
import {
  isCancellation,
  priceRefund,
  refundable,
  type RefundChoice,
  shippingKept,
  unitsRefundable,
  unshippedAmong,
} from '../../../../domain/fulfilment/refund-price.ts';
import { formatMoney } from '../../../../domain/money.ts';
import { describeItems } from '../../../../domain/orders/item-words.ts';
import { isCancelledOrRefunded } from '../../../../domain/orders/order-status.ts';
import { linesFromShelf } from '../../../../domain/orders/order.ts';
import { returnTermsOf } from '../../../../domain/orders/receipt.ts';
import { linesIn, unitsByLine, unitsKept, unitsToShip } from '../../../../domain/orders/units.ts';
import type { Submission } from '../../../use-form.ts';
import { useLeaveWarning } from '../../navigation/use-screen.ts';
import { ActionForm } from '../../parts/ActionForm.tsx';
import { useSettings } from '../../parts/admin-context.ts';
import { UnitsField } from '../UnitsField.tsx';
import { orderApi, type OrderFormProps } from '../order-form.ts';
import { RefundDestination, refundOutcome } from './refund-messages.tsx';

/** Refunds some or all of an order's items. `openings` counts the times that staff have opened the form. */
export function RefundForm({
  order,
  param,
  save,
  openings,
  onDone,
}: OrderFormProps & { openings: number; onDone(): void }): ReactNode {
  const { restockingFeePercent } = returnTermsOf(order, useSettings());
  const kept = unitsByLine(order, unitsRefundable);
  // The staff's choice is discarded when the order's lines or refundable units change. If the form is open at that
  // moment, its quantities are reset to zero, so that submitting it never refunds units that nobody chose.
  const basis = JSON.stringify([kept, order.lines]);
  const [chosen, setChosen] = useState<{ basis: string; choice: RefundChoice } | null>(null);
  const [opened, setOpened] = useState({ openings, basis });
  if (opened.openings !== openings) setOpened({ openings, basis });
  const openedOn = opened.basis;
  const startsWith = kept.map((share) => (openedOn === basis ? share : { ...share, quantity: 0 }));
  const choice =
    chosen?.basis === basis ? chosen.choice : { lines: startsWith, withShipping: false, withFee: true };
  const setChoice = (next: RefundChoice): void => setChosen({ basis, choice: next });
  const [restock, setRestock] = useState(linesFromShelf(order).length > 0);
  const [asCredit, setAsCredit] = useState(false);
  useLeaveWarning(chosen?.basis === basis);
  if (refundable(order) === 0) return null;

  const hasShipped = order.shipments.length > 0;

  const lines = choice.lines.filter(({ quantity }) => quantity > 0);
  const { amount, tax, fee } = priceRefund(order, choice, restockingFeePercent);
  const cancels = isCancellation(order, lines);
  const stopped = linesIn(order, unshippedAmong(order, lines)).filter(
    ({ line }) => unitsToShip(order, line) > 0,
  );
  const finalSale = hasShipped
    ? order.lines.filter((item, index) => item.finalSale && lines.some(({ line }) => line === index))
    : [];

  async function refund({ id }: Submission): Promise<void> {
    const json = { ...choice, lines, id, version: order.version, restock, asCredit };
    await save(
      send(() => orderApi.refunds.$post({ param, json })),
      (changed) => refundOutcome(changed, id),
    );
    // Close the form, or a second press would refund the rest of the order.
    onDone();
    setChosen(null);
  }

  return (
    <ActionForm
      action={`${cancels && !isCancelledOrRefunded(order) ? 'Cancel and refund' : 'Refund'} ${formatMoney(amount)}`}
      disabled={amount === 0}
      deliberate
      submit={refund}
    >
      {() => (
        <>
          {kept.map(({ line, quantity: most }, index) => (
            <UnitsField
              key={`${line} ${basis} ${openedOn}`}
              label={order.lines
                .slice(line, line + 1)
                .map(describeItem)
                .join()}
              max={most}
              defaultValue={startsWith[index]?.quantity}
              required={false}
              onChange={({ target }) =>
                setChoice({
                  ...choice,
                  lines: choice.lines.with(index, { line, quantity: Number(target.value) }),
                })
              }
            />
          ))}
          <Notice>
            {finalSale.length > 0 &&
              `Sold as final sale, which the return policy excludes: ${finalSale.map(({ name }) => name).join(', ')}.`}
          </Notice>
          <Notice>
            {hasShipped &&
              stopped.length > 0 &&
              `${describeItems(stopped)} will no longer ship. To refund what has shipped instead, start a return.`}
          </Notice>
          <div>
            {lines.some(({ line }) => unitsToShip(order, line) + unitsKept(order, line) > 0) && (
              <Check checked={restock} onChange={setRestock}>
                Put these units back in stock
              </Check>
            )}
            {hasShipped && restockingFeePercent > 0 && (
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
          <RefundDestination {...{ order, amount, lines, asCredit }} onCredit={setAsCredit} />
          {tax > 0 && <p className="small muted">Includes {formatMoney(tax)} of tax.</p>}
        </>
      )}
    </ActionForm>
  );
}
