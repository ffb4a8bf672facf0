import type { ReactNode } from 'react';
import { send } from '../../../../client/api.ts';
import { describeItem } from '../../../../domain/catalogue/product.ts';
import { openDifference } from '../../../../domain/fulfilment/difference.ts';
import { describeDifference, formatMoney } from '../../../../domain/money.ts';
import { ActionForm } from '../../parts/ActionForm.tsx';
import { orderApi, type OrderFormProps } from '../order-form.ts';
import { refundOutcome } from './refund-messages.tsx';

/**
 * Offers to charge or refund the price difference of each line that was exchanged for a variant with another
 * price. Settling the difference is optional.
 */
export function PriceDifferences({ order, param, save }: OrderFormProps): ReactNode {
  return order.lines.map((item, line) => {
    const open = openDifference(order, line);
    const paidApart = item.difference && item.difference.settled > 0;
    if (!open)
      return (
        paidApart && (
          <p className="small muted" key={line}>
            The difference for {describeItem(item)} went by a pay link. If it was paid, it is an order of its
            own, and is refunded there.
          </p>
        )
      );
    const isOwed = open.listed > 0;
    const amount = formatMoney(open.amount);
    return (
      <section className="panel stack" key={line}>
        <h2 className="label">Price difference</h2>
        <p className="text">
          {describeItem(item)} costs {describeDifference(open.listed)} than what it replaced. You can settle
          that, or leave it.
        </p>
        <ActionForm
          action={isOwed ? `E-mail a Pay Link for ${amount}` : `Refund the ${amount} Difference`}
          quiet
          deliberate
          submit={() =>
            save(
              send(() => orderApi.difference.$post({ param, json: { line, version: order.version } })),
              (changed) =>
                isOwed ? 'The link is on its way' : refundOutcome(changed, changed.refunds.at(-1)?.id ?? ''),
            )
          }
        />
      </section>
    );
  });
}
