import { type ReactNode, useState } from 'react';
import { send } from '../../../client/api.ts';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { Check } from '../../../components/forms/Check.tsx';
import { TextField } from '../../../components/forms/Field.tsx';
import { describeItem } from '../../../domain/catalogue/product.ts';
import type { ReturnStep } from '../../../domain/fulfilment/fulfilment.schema.ts';
import { priceRefund, refundable, shippingKept } from '../../../domain/fulfilment/refund-price.ts';
import { isRefundAllowed } from '../../../domain/fulfilment/refunds.ts';
import { asReceived, refundIdOf, unitsToRefund } from '../../../domain/fulfilment/returns.ts';
import { formatMoney } from '../../../domain/money.ts';
import { describeReturnItem } from '../../../domain/orders/item-words.ts';
import type { Return } from '../../../domain/orders/order.stored.ts';
import type { OrderView } from '../../../domain/orders/order-view.ts';
import { returnTermsOf } from '../../../domain/orders/receipt.ts';
import type { Submission } from '../../use-form.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useSettings } from '../parts/admin-context.ts';
import { UnitsField } from './UnitsField.tsx';
import { orderApi, type OrderFormProps } from './order-form.ts';
import { RefundDestination, refundOutcome } from './refunds/refund-messages.tsx';

interface Props extends OrderFormProps {
  openReturn: Return;
  /** Set if a colleague has closed the return since it was shown. */
  closedAs: Return['status'] | null;
}

export function OpenReturn(props: Props): ReactNode {
  const { status, reason, items } = props.openReturn;
  return (
    <section className="panel stack">
      <h2 className="label tone-amber">{status === 'approved' ? 'Return on its way' : 'Return requested'}</h2>
      <p className="text">{items.map(describeReturnItem).join('\n')}</p>
      {reason && <p className="text muted">“{reason}”</p>}
      <Notice tone="error">
        {props.closedAs && `This return has been ${props.closedAs} since you opened the order.`}
      </Notice>
      {status === 'requested' && <AnswerForm {...props} status="approved" />}
      {status === 'approved' && <ReceiveForm {...props} />}
      <Notice>{status === 'approving' && 'Its approval is queued, and the shop will keep trying.'}</Notice>
      <details className="disclosure">
        <summary>{status === 'approved' ? 'Call it off' : 'Decline it'}</summary>
        <AnswerForm {...props} status="declined" />
      </details>
    </section>
  );
}

function sendStep(
  { order, param, openReturn }: Props,
  step: Pick<ReturnStep, 'status'> & Partial<ReturnStep>,
): Promise<OrderView> {
  const json = { ...step, version: order.version };
  return send(() => orderApi.returns[':id'].$patch({ param: { ...param, id: openReturn.id }, json }));
}

function AnswerForm({ status, ...props }: Props & { status: 'approved' | 'declined' }): ReactNode {
  const isApproval = status === 'approved';
  const hasAddress = Boolean(useSettings().returns.address);
  const forApproval = hasAddress ? 'Message to the shopper (optional)' : 'Where the shopper should send it';
  return (
    <ActionForm
      action={isApproval ? 'Approve Return' : 'Decline Return'}
      quiet={!isApproval}
      saved=""
      submit={({ value }) =>
        props.save(
          sendStep(props, { status, answer: value('answer') }),
          `Return ${status}. The shopper is e-mailed.`,
        )
      }
    >
      {({ field }) => (
        <TextField
          {...field('answer', isApproval ? forApproval : 'Why, for the shopper')}
          rows={2}
          maxLength={1000}
          required={!isApproval || !hasAddress}
        />
      )}
    </ActionForm>
  );
}

function ReceiveForm(props: Props): ReactNode {
  const { order, openReturn, save } = props;
  const { restockingFeePercent } = returnTermsOf(order, useSettings());
  const [wanted, setWanted] = useState({ refund: true, withFee: true, withShipping: false });
  const [asCredit, setAsCredit] = useState(false);
  const { withFee, withShipping } = wanted;
  const lines = unitsToRefund(openReturn);
  // Prices the refund on a copy of the order in which this return has already arrived.
  const received = asReceived(order, openReturn, { at: 0, by: null });
  const { amount, fee } = priceRefund(received, { lines, withFee, withShipping }, restockingFeePercent);
  const canRefund = lines.length > 0 && refundable(order) > 0 && isRefundAllowed(order);
  const refunds = canRefund && wanted.refund && amount > 0;

  const tick = (name: keyof typeof wanted, label: string): ReactNode => (
    <Check checked={wanted[name]} onChange={(on) => setWanted({ ...wanted, [name]: on })}>
      {label}
    </Check>
  );

  async function receive({ value }: Submission): Promise<void> {
    const sellable = openReturn.items.map((_, index) => Number(value(`sellable-${index}`)));
    const refund = refunds ? { withFee, withShipping, asCredit } : undefined;
    await save(sendStep(props, { status: 'received', sellable, refund }), (changed) =>
      changed.refunds.some(({ id }) => id === refundIdOf(openReturn))
        ? refundOutcome(changed, refundIdOf(openReturn))
        : 'Received',
    );
  }

  return (
    <ActionForm
      action={refunds ? `Receive and Refund ${formatMoney(amount)}` : 'Receive'}
      saved=""
      deliberate
      submit={receive}
    >
      {() => (
        <>
          {openReturn.items.map(({ from, quantity }, index) => (
            <UnitsField
              key={index}
              name={`sellable-${index}`}
              label={`${describeItem(from)} that can be sold again`}
              max={quantity}
              defaultValue={quantity}
            />
          ))}
          {canRefund && (
            <div>
              {tick('refund', 'Refund it now')}
              {wanted.refund &&
                restockingFeePercent > 0 &&
                tick(
                  'withFee',
                  `Keep the ${restockingFeePercent}% restocking fee${fee > 0 ? ` (${formatMoney(fee)})` : ''}`,
                )}
              {wanted.refund &&
                shippingKept(order) > 0 &&
                tick('withShipping', `Refund the shipping too (${formatMoney(shippingKept(order))})`)}
            </div>
          )}
          {refunds && <RefundDestination {...{ order, amount, lines, asCredit }} onCredit={setAsCredit} />}
        </>
      )}
    </ActionForm>
  );
}
