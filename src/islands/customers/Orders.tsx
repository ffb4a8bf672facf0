import type { ReactNode } from 'react';
import { Message } from '../../components/feedback/Message.tsx';
import { Notice } from '../../components/feedback/Notice.tsx';
import { LinePicture } from '../../components/orders/LinePicture.tsx';
import { RefundBadge } from '../../components/orders/OrderSummary.tsx';
import { StatusBadge } from '../../components/orders/StatusBadge.tsx';
import { trackingText, TrackPackage } from '../../components/orders/tracking.tsx';
import { describeOptions, productPath } from '../../domain/catalogue/product.ts';
import { formatDay } from '../../domain/dates.ts';
import { formatMoney } from '../../domain/money.ts';
import type { Receipt } from '../../domain/orders/receipt.ts';
import { isGoods, isPaymentOnly } from '../../domain/pricing/line.ts';
import { lineTotal } from '../../domain/pricing/pricing.ts';
import { useReorder } from './use-reorder.ts';

export function Orders({ orders }: { orders: readonly Receipt[] }): ReactNode {
  if (orders.length === 0) {
    return (
      <Message title="No orders yet" text="What you order in this browser appears here.">
        <a className="button" href="/products">
          Shop All Products
        </a>
      </Message>
    );
  }
  return (
    <div className="stack account__main">
      {orders.map((order) => (
        <PastOrder key={order.number} order={order} />
      ))}
    </div>
  );
}

function PastOrder({ order }: { order: Receipt }): ReactNode {
  const { number, lines, shipments, refunded } = order;
  const { adding, leftOut, reorder } = useReorder(lines.filter(isGoods));
  return (
    <article className="panel stack" aria-label={`Order ${number}`}>
      <header className="past-order__head">
        <div className="row row--apart">
          <h2 className="past-order__number figure">{number}</h2>
          <StatusBadge order={order} />
        </div>
        <p className="small muted">
          {formatDay(order.orderedOn)} · {formatMoney(order.totals.total)}
        </p>
        {refunded > 0 && <p className="small">{formatMoney(refunded)} refunded</p>}
        {order.shipments.map(
          (each, index) =>
            each.handedOver || (
              <p className="small muted" key={index}>
                {trackingText(each)}
              </p>
            ),
        )}
      </header>
      <ul className="stack">
        {lines.map((line, index) => (
          <PastLine key={index} line={line} />
        ))}
      </ul>
      {leftOut.map((sentence) => (
        <Notice key={sentence}>{sentence}</Notice>
      ))}
      <div className="row row--fill">
        <TrackPackage shipment={shipments.at(-1) ?? null} className="button button--small" />
        <a className="button button--small button--outline" href={order.path}>
          View Order
        </a>
        {!isPaymentOnly(order) && (
          <button
            className="button button--small button--outline"
            type="button"
            aria-disabled={adding}
            onClick={reorder}
          >
            {adding ? 'Adding...' : 'Reorder'}
          </button>
        )}
      </div>
    </article>
  );
}

function PastLine({ line }: { line: Receipt['lines'][number] }): ReactNode {
  const path = productPath(line.productId);
  return (
    <li className="line">
      <LinePicture line={line} alt="" sizes="64px" />
      <div>
        <a className="line__name" href={isGoods(line) ? path : undefined}>
          {line.name}
        </a>
        <p className="small muted">
          {[describeOptions(line), `Qty ${line.quantity}`].filter(Boolean).join(' · ')}
        </p>
        <RefundBadge line={line} />
        {line.shipped > 0 && isGoods(line) && (
          <a className="text-button" href={`${path}?review#reviews`}>
            Write Review<span className="visually-hidden"> of {line.name}</span>
          </a>
        )}
      </div>
      <span className="figure">{formatMoney(lineTotal(line))}</span>
    </li>
  );
}
