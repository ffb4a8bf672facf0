import type { ReactNode } from 'react';
import type { Customer } from '../../domain/customers/customer.stored.ts';
import { addressLines } from '../../domain/orders/order-words.ts';

export function AddressLines({ customer }: { customer: Customer }): ReactNode {
  return addressLines(customer).map((line, index) => <p key={index}>{line}</p>);
}
