import { describeUnits } from '../../domain/catalogue/product.ts';
import { formatMoney } from '../../domain/money.ts';
import { refundLabel } from '../../domain/orders/order-words.ts';
import type { LineWithRefunds } from '../../domain/orders/order.ts';
import { amountDue, giftCardRows } from '../../domain/pricing/amount-due.ts';
import { describeRecipient } from '../../domain/pricing/gift-card-line.ts';
import type { OrderLine, Totals } from '../../domain/pricing/line.stored.ts';
import { FINAL_SALE_NOTE, preOrderNote } from '../../domain/pricing/line.ts';
import { lineTotal, totalsRows } from '../../domain/pricing/pricing.ts';
import type { Block, Row } from './compose.ts';

export function itemised(
  lines: readonly (OrderLine & Partial<LineWithRefunds>)[],
  totals: Totals,
  shippingLabel?: string | null,
): Block[] {
  const items = lines.map((line): Row => {
    const notes = [
      line.shipsOn && preOrderNote(line.shipsOn),
      line.gift && describeRecipient(line.gift),
      line.finalSale && FINAL_SALE_NOTE,
      line.quantity > 1 && `${formatMoney(line.unitPrice)} each`,
      refundLabel(line),
    ];
    return [
      [describeUnits(line), ...notes.filter(Boolean)].join('. '),
      formatMoney(lineTotal(line)),
      line.picture,
    ];
  });
  return [
    { heading: 'Items' },
    { rows: [...items, ...totalsRows(totals, shippingLabel)], total: ['Total', formatMoney(totals.total)] },
    ...(totals.giftCards
      ? [
          {
            rows: giftCardRows(totals),
            total: ['Paid by card', formatMoney(amountDue(totals))] satisfies Row,
          },
        ]
      : []),
  ];
}
