import type { ReactNode } from 'react';
import { describeOptions } from '../../domain/catalogue/product.ts';
import { formatMoney } from '../../domain/money.ts';
import { refundLabel, savedWithNote } from '../../domain/orders/order-words.ts';
import type { LineWithRefunds } from '../../domain/orders/order.ts';
import { amountDue, giftCardRows } from '../../domain/pricing/amount-due.ts';
import { describeRecipient } from '../../domain/pricing/gift-card-line.ts';
import type { OrderLine, Totals } from '../../domain/pricing/line.stored.ts';
import { FINAL_SALE_NOTE, preOrderNote } from '../../domain/pricing/line.ts';
import { lineTotal, totalsRows } from '../../domain/pricing/pricing.ts';
import { LinePicture } from './LinePicture.tsx';
import { Sums } from './Sums.tsx';

type Line = OrderLine & Partial<LineWithRefunds>;

export function OrderSummary({
  lines,
  totals,
  shippingLabel,
  discountCode,
  isUnpaid = false,
}: {
  lines: readonly Line[];
  totals: Totals;
  shippingLabel?: string | null | undefined;
  /** The code or automatic offer that a placed order used. */
  discountCode?: string | null;
  /** True at checkout, where the summary also shows the amount left to pay after gift cards. */
  isUnpaid?: boolean;
}): ReactNode {
  return (
    <>
      <ul className="stack">
        {lines.map((line, index) => (
          <li className="line" key={index}>
            <LinePicture line={line} alt="" sizes="64px" />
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
              {line.gift && <p className="small muted text">{describeRecipient(line.gift)}</p>}
              {line.shipsOn && <p className="small tone-amber">{preOrderNote(line.shipsOn)}</p>}
              {line.finalSale && <p className="small tone-amber">{FINAL_SALE_NOTE}</p>}
              <RefundBadge line={line} />
            </div>
            <span className="figure">{formatMoney(lineTotal(line))}</span>
          </li>
        ))}
      </ul>
      <Sums rows={totalsRows(totals, shippingLabel)} total={formatMoney(totals.total)} />
      {discountCode && <p className="offer">{savedWithNote(discountCode)}</p>}
      {isUnpaid && totals.giftCards && (
        <Sums rows={[...giftCardRows(totals), ['Left to pay', formatMoney(amountDue(totals))]]} />
      )}
    </>
  );
}

export function RefundBadge({ line }: { line: Line }): ReactNode {
  return refundLabel(line) ? <p className="badge tone-red">{refundLabel(line)}</p> : null;
}
