import { ZOE } from '../support/customer.ts';
import { OLD_CUSTOMER, OLD_ORDER } from '../support/shopify-records.ts';

/** Leaves a gift card, and an order and a customer from Shopify. */
export async function bringCustomers(staff) {
  await staff('POST', '/gift-cards', { id: 'first-gift-card', amount: 5000, email: ZOE.email });
  await staff('POST', '/imports', { orders: [OLD_ORDER], customers: [OLD_CUSTOMER] });
}

/** A shopper pays with a gift card and cancels, and staff look after the card and the customer. */
export async function serveCustomers(shopper, staff, productId) {
  await staff('POST', '/imports', { orders: [{ ...OLD_ORDER, number: '#1002' }] });
  const { id, code } = await staff('POST', '/gift-cards', { id: 'second-gift-card', amount: 10_000 });
  await shopper('POST', '/api/cart', { productId });
  await shopper('PUT', '/api/bag/code', { code });
  const { paymentIntentId } = await shopper('POST', '/api/create-payment-intent', ZOE);
  const { path } = await shopper('POST', '/api/checkout/confirm', { paymentIntentId });
  await shopper('PATCH', `/api/orders/${path.split('=')[1]}`, { id: 'own-cancellation', cancel: true });
  await staff('PATCH', `/gift-cards/${id}`, { id: 'gift-card-change', by: -500, reason: 'Paid out' });
  await staff('GET', '/gift-cards');

  const [customer] = (await staff('GET', '/customers?search=zoe')).rows;
  await staff('PATCH', `/customers/${customer.id}`, { note: 'Likes green.' });
  await staff('GET', `/customers/${customer.id}`);
}
