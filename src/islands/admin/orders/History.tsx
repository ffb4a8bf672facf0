import type { ReactNode } from 'react';
import { formatMoment } from '../../../domain/dates.ts';
import type { Order } from '../../../domain/orders/order.stored.ts';
import { useSettings } from '../parts/settings.ts';

export function History({ order }: { order: Order }): ReactNode {
  const { timeZone } = useSettings();
  return (
    <section className="stack small">
      <h3 className="label">History</h3>
      <ol>
        {[{ at: order.placedAt, text: 'Paid' }, ...order.history].map(({ at, text }, index) => (
          <li key={index}>
            <span className="muted">{formatMoment(at, timeZone)}</span> · {text}
          </li>
        ))}
      </ol>
    </section>
  );
}
