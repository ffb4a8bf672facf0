import { expect } from 'vitest';
import { sum } from '../../../src/domain/money.ts';
import { ZOE } from '../../support/customer.ts';

export const buyer = (name) => ({ ...ZOE, name, email: `${name}@example.com` });

/** Each charge has one order, which staff's list has, and Stripe and the orders agree on what was refunded. */
export async function expectAgreement(t) {
  await t.settled();
  const charges = (await t.state()).payments.filter(({ status }) => status === 'succeeded');
  const orders = await t.orders();
  const refundedOf = ({ refunds }) =>
    sum(refunds.filter(({ status }) => status !== 'failed').map(({ amount }) => amount));
  expect(
    orders
      .filter(({ payment }) => payment.kind === 'card')
      .map((order) => [order.payment.id, order.totals.total, refundedOf(order)])
      .sort(),
  ).toEqual(charges.map(({ id, amount, refunded }) => [id, amount, refunded]).sort());
  expect((await t.staff().get('/api/admin/orders')).counts.all).toBe(orders.length);
}
