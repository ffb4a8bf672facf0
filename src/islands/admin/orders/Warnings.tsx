import type { ReactNode } from 'react';
import { send } from '../../../client/api.ts';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { describeUnits } from '../../../domain/catalogue/product.ts';
import { dayOf, formatDay } from '../../../domain/dates.ts';
import { formatMoney, sum } from '../../../domain/money.ts';
import type { OrderView } from '../../../domain/orders/order-view.ts';
import { FLAG_MEANINGS } from '../../../domain/orders/order.ts';
import { queuedRefunds } from '../../../domain/orders/repayments.ts';
import { waitsForGoods } from '../../../domain/orders/shortfall.ts';
import { orderApi, type OrderFormProps } from '../fulfilment/order-form.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useAdmin } from '../parts/admin-context.ts';

export function Warnings({ order, param, save }: OrderFormProps): ReactNode {
  const { flags, dispute, exchange } = order;
  const queued = sum(queuedRefunds(order).map(({ amount }) => amount));
  const {
    settings: { timeZone },
    actor,
  } = useAdmin();
  const by = dispute?.dueBy ? ` by ${formatDay(dayOf(dispute.dueBy, timeZone))}` : '';
  return (
    <>
      <Notice tone="error">{describeDispute(order, by)}</Notice>
      <Notice>
        {queued > 0 &&
          `A refund of ${formatMoney(queued)} is queued. Stripe has not taken it yet, and the shop will keep trying.`}
      </Notice>
      <Notice>
        {exchange &&
          `An exchange for ${describeUnits(exchange.to)} is queued, and the shop will keep trying.`}
      </Notice>
      <Notice>
        {waitsForGoods(order) &&
          'It waits for pre-ordered goods. It joins To ship once their delivery is booked in under Inventory.'}
      </Notice>
      <Notice>{order.payment.test && "This was paid in Stripe's test mode, so no money moved."}</Notice>
      <Notice tone="error">{flags.map((flag) => FLAG_MEANINGS[flag]).join(' ')}</Notice>
      {actor.role === 'owner' && flags.some((flag) => flag !== 'no_address') && (
        <ActionForm
          action="Mark as Dealt With"
          quiet
          submit={() =>
            save(
              send(() => orderApi.flags.$delete({ param, query: { version: String(order.version) } })),
              'Flag cleared',
            )
          }
        />
      )}
    </>
  );
}

function describeDispute({ dispute }: OrderView, by: string): string | null {
  switch (dispute?.status) {
    case 'open':
      return dispute.refundable
        ? `The cardholder's bank is asking about this payment. Answer in Stripe${by}, or refund it.`
        : `The cardholder disputes this payment. Answer in Stripe${by}.`;
    case 'lost':
      return 'The dispute was lost, and the bank has taken the payment back.';
    case 'prevented':
      return dispute.refundable ? null : 'A dispute was prevented by paying the cardholder back.';
    default:
      return null;
  }
}
