import type { ReactNode } from 'react';
import { describeOptions } from '../../domain/catalogue/product.ts';
import { formatMoney } from '../../domain/money.ts';
import { refundLabel } from '../../domain/orders/order-words.ts';
import type { LineWithRefunds } from '../../domain/orders/order.ts';
import type { OrderLine, Totals } from '../../domain/pricing/line.stored.ts';
import { FINAL_SALE_NOTE, preOrderNote } from '../../domain/pricing/line.ts';
import { lineTotal, totalsRows } from '../../domain/pricing/pricing.ts';
import { Picture } from '../catalogue/Picture.tsx';
import { Sums } from './Sums.tsx';

type Line = OrderLine & Partial<LineWithRefunds>;

export function OrderSummary({
  lines,
  totals,
  shippingLabel,
}: {
  lines: readonly Line[];
  totals: Totals;
  shippingLabel?: string | null | undefined;
}): ReactNode {
  return (
    <>
      <ul className="stack">
        {lines.map((line, index) => (
          <li className="line" key={index}>
            <Picture source={line.picture} alt="" sizes="64px" />
            <div>
              <p className="line__name">{line.name}</p>
              <p className="small muted">
                {[
                  describeOptions(line),
                  `Qty ${line.quantity}`,
                  line.quantity > 1 && `${formatMoney(line.unitPrice)} each`,
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </p>
              {line.shipsOn && <p className="small tone-amber">{preOrderNote(line.shipsOn)}</p>}
              {line.finalSale && <p className="small tone-amber">{FINAL_SALE_NOTE}</p>}
              <RefundBadge line={line} />
            </div>
            <span className="figure">{formatMoney(lineTotal(line))}</span>
          </li>
        ))}
      </ul>
      <Sums rows={totalsRows(totals, shippingLabel)} total={formatMoney(totals.total)} />
    </>
  );
}

export function RefundBadge({ line }: { line: Line }): ReactNode {
  return refundLabel(line) ? <p className="badge tone-red">{refundLabel(line)}</p> : null;
}
