import { CreditCard } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay } from '../../domain/dates.ts';
import { cardsUsed } from '../../domain/orders/cards.ts';
import type { Receipt } from '../../domain/orders/receipt.ts';

export function Cards({ orders }: { orders: readonly Receipt[] }): ReactNode {
  const cards = cardsUsed(orders);
  return (
    <section className="panel stack">
      <h2 className="label">Cards used</h2>
      {cards.length === 0 && <p>No cards yet.</p>}
      {cards.map(({ card, receipt }) => (
        <div className="used-card" key={card}>
          <CreditCard />
          <div>
            <p>{card}</p>
            <p className="small muted">Last used {formatDay(receipt.orderedOn)}</p>
          </div>
        </div>
      ))}
      <p className="small muted">
        We keep only the brand and last four digits, so a card cannot be charged again from here.
      </p>
    </section>
  );
}
