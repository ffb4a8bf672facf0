import { type ReactNode, useState } from 'react';
import { send } from '../../../../client/api.ts';
import { Notice } from '../../../../components/feedback/Notice.tsx';
import { refundable } from '../../../../domain/fulfilment/refund-price.ts';
import { type Cents, formatMoney, parseDollars } from '../../../../domain/money.ts';
import { hasUnitsToShip } from '../../../../domain/orders/units.ts';
import type { Submission } from '../../../use-form.ts';
import { useLeaveWarning } from '../../navigation/use-screen.ts';
import { ActionForm } from '../../parts/ActionForm.tsx';
import { MoneyField } from '../../parts/MoneyField.tsx';
import { orderApi, type OrderFormProps } from '../order-form.ts';
import { RefundDestination, refundOutcome } from './refund-messages.tsx';

export function AmountRefundForm({ order, param, save }: OrderFormProps): ReactNode {
  const [amount, setAmount] = useState<Cents | null>(null);
  const [asCredit, setAsCredit] = useState(false);
  const left = refundable(order);
  useLeaveWarning(amount !== null && left > 0);
  if (left === 0) return null;

  async function refund({ id, form }: Submission): Promise<void> {
    const json = { id, version: order.version, amount: amount ?? 0, asCredit };
    await save(
      send(() => orderApi.refunds.$post({ param, json })),
      (changed) => refundOutcome(changed, id),
    );
    form.reset();
    setAmount(null);
    setAsCredit(false);
  }

  return (
    <ActionForm
      action={amount ? `Give Back ${formatMoney(amount)}` : 'Give Back'}
      disabled={!amount}
      deliberate
      submit={refund}
    >
      {({ field }) => (
        <>
          <MoneyField
            {...field('amount', `Amount, up to ${formatMoney(left)}`)}
            cents={null}
            required
            onChange={({ target }) => setAmount(parseDollars(target.value))}
          />
          <p className="small muted">
            For goodwill, or a fee kept by mistake. It takes no item off the order.
          </p>
          <Notice>
            {amount === left &&
              hasUnitsToShip(order) &&
              'That is all of it, so nothing more will ship, and those units go back on sale.'}
          </Notice>
          <RefundDestination
            order={order}
            amount={Math.min(left, amount ?? 0)}
            asCredit={asCredit}
            onCredit={setAsCredit}
          />
        </>
      )}
    </ActionForm>
  );
}
