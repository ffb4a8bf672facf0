import type { ReactNode } from 'react';
import type { Order } from '../../../domain/orders/order.stored.ts';

/** What a wholesale buyer said with their request that a packer needs. */
export function BuyersWishes({ wholesale }: Pick<Order, 'wholesale'>): ReactNode {
  return (
    <>
      {wholesale?.phone && <p className="small">Phone: {wholesale.phone}</p>}
      {wholesale?.instructions && <p className="small text">Instructions: {wholesale.instructions}</p>}
    </>
  );
}
