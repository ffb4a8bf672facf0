export const SHIPMENT = { carrier: 'UPS', trackingNumber: '1Z999' };

/** A paid order, and what staff can do to it. */
export async function placeOrder(t, productId, options = {}, card?) {
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(productId, options);
  await shopper.pay(checkout, { card });
  const [{ number, path: page }] = await shopper.get('/api/orders');
  const key = page.split('=')[1];
  const path = `/api/admin/orders/${number.slice(-6)}`;
  /** Waits for all that follows, so that mail arrives in the order of the steps. */
  async function settled(call) {
    const answer = await call;
    await t.stripe.webhooks.settled();
    await t.settled();
    return answer;
  }
  const post = (action, body = {}) => settled(t.staff().post(`${path}/${action}`, body));
  return {
    shopper,
    paymentId: checkout.paymentIntentId,
    post,
    /** As its shopper sees it. */
    receipt: async () => (await shopper.get('/api/orders'))[0],
    askForReturn: (items, id = 'return-one') =>
      settled(shopper.post(`/api/orders/${key}/returns`, { id, reason: 'Too small.', items })),
    moveReturn: (status, body = {}) =>
      settled(t.staff().call('PATCH', `${path}/returns/return-one`, { status, ...body })),
    read: () => t.staff().get(path),
    refund: (choice = {}) =>
      post('refunds', {
        id: 'refund-one',
        lines: [{ line: 0, quantity: 1 }],
        withShipping: false,
        withFee: true,
        restock: true,
        ...choice,
      }),
  };
}
