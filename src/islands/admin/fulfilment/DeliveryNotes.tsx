import type { ReactNode } from 'react';
import { AddressLines } from '../../../components/orders/AddressLines.tsx';
import type { OrderView } from '../../../domain/orders/order-view.ts';
import { isPickUp, specialRateOf } from '../../../domain/pricing/delivery.ts';

/** The buyer's shipping choice, phone number and notes, which a packer needs. */
export function DeliveryNotes({ order }: { order: Pick<OrderView, 'wholesale' | 'delivery'> }): ReactNode {
  const { wholesale, delivery } = order;
  const rate = specialRateOf(order);
  const phone = delivery.phone || wholesale?.phone;
  return (
    <>
      {rate && (
        <p>
          <strong>{isPickUp(order) ? rate : `Shipping: ${rate}`}</strong>
        </p>
      )}
      {phone && <p className="small">Phone: {phone}</p>}
      {wholesale?.instructions && <p className="small text">Instructions: {wholesale.instructions}</p>}
      {delivery.note && <p className="small text">Buyer's note: {delivery.note}</p>}
    </>
  );
}

/** The customer's name and address. A pick-up order has the shop's own address, so only the name is shown. */
export function Recipient({ order }: { order: Pick<OrderView, 'customer' | 'delivery'> }): ReactNode {
  const { customer } = order;
  return customer && (isPickUp(order) ? <p>{customer.name}</p> : <AddressLines customer={customer} />);
}
