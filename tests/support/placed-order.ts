export const SHIPMENT = { carrier: 'UPS', trackingNumber: '1Z999' };

/** A paid order, and what staff can do to it. */
export async function placeOrder(t, productId, options = {}, card?) {
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(productId, options);
  await shopper.pay(checkout, { card });
  const [{ number, path: page }] = await shopper.get('/api/orders');
  const key = page.split('=')[1];
  const path = `/api/admin/orders/${number.slice(-6)}`;
  const post = async (action, body = {}) => {
    const answer = await t.staff().post(`${path}/${action}`, body);
    await t.stripe.webhooks.settled();
    return answer;
  };
  return {
    shopper,
    paymentId: checkout.paymentIntentId,
    post,
    /** As its shopper sees it. */
    receipt: async () => (await shopper.get('/api/orders'))[0],
    askForReturn: (items, id = 'return-one') =>
      shopper.post(`/api/orders/${key}/returns`, { id, reason: 'Too small.', items }),
    async moveReturn(status, body = {}, id = 'return-one') {
      const answer = await t.staff().call('PATCH', `${path}/returns/${id}`, { status, ...body });
      await t.stripe.webhooks.settled();
      return answer;
    },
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
