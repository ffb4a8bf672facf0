import type { hc } from 'hono/client';
import { send } from '../../src/client/api.ts';
import type { Api } from '../../src/server/api/app.ts';
import { pay } from '../sandbox/stripe/account.ts';
import { GOOD_CARD } from '../sandbox/stripe/cards.ts';
import { DROP } from './catalogue.ts';
import type { Rig } from './rig.ts';
import { ADDRESS } from './shopper.ts';

type Client = ReturnType<typeof hc<Api>>['api'];

const { productId, sku } = DROP;
const ofProduct = { param: { id: String(productId) } };
const person = { name: 'A Shopper', email: 'shopper@example.com' };
const customer = { ...person, address: ADDRESS };

/** A day in the shop, one call at a time. */
export async function tour(api: Client, rig: Rig, round: number): Promise<void> {
  await browse(api);
  await fulfil(api, await buy(api, rig));
  await keepAccount(api);
  await writeIn(api, round);
  await keepShop(api);
  await editProduct(api, round);
  await offerCode(api, `CODE-${round}`);
}

async function browse(api: Client): Promise<void> {
  const product = api.products[':id'];
  await send(api.products.$get());
  await send(product.$get(ofProduct));
  await send(product.reviews.$get(ofProduct));
  await send(product.rating.$get(ofProduct));
  await send(api.live.$get({ query: { ids: String(productId) } }));
  await api['feed.xml'].$get();
  await api.health.$get();
}

/** Returns the order's serial. */
async function buy(api: Client, rig: Rig): Promise<string> {
  const add = async (): Promise<{ id: string }> => {
    const { items } = await send(api.cart.$post({ json: { productId } }));
    return { id: String(items[0]?.id) };
  };
  await send(api.cart[':id'].$delete({ param: await add() }));
  await add();
  await send(api.cart.$delete());
  await send(api.cart[':id'].$patch({ param: await add(), json: { quantity: 2 } }));
  await send(api.cart.$get());
  await send(api.bag.$get());

  const { paymentIntentId, clientSecret } = await send(api['create-payment-intent'].$post({ json: {} }));
  await send(api.checkout.details.$put({ json: { paymentIntentId, ...customer } }));
  // Without a webhook, so that confirming does all the work of making the order.
  await pay(rig.stripe, { clientSecret, card: GOOD_CARD }, 0).announced;
  const { number } = await send(api.checkout.confirm.$post({ json: { paymentIntentId } }));
  await send(api.orders.$get());
  return number.replace(/^.*-/, '');
}

async function fulfil({ admin }: Client, serial: string): Promise<void> {
  const [order, param] = [admin.orders[':serial'], { serial }];
  await send(admin.orders.$get({ query: {} }));
  await admin['orders.csv'].$get({ query: {} });
  await send(order.$get({ param }));
  await send(order.customer.$put({ param, json: customer }));
  await send(order.note.$put({ param, json: { note: 'A note.' } }));
  await send(order.flags.$delete({ param }));
  await send(order.ship.$post({ param, json: { carrier: 'UPS', trackingNumber: '1Z999' } }));
  await send(order.deliver.$post({ param }));
  const refund = { lines: [{ line: 0, quantity: 1 }], withShipping: false, withFee: true, restock: true };
  await send(order.refunds.$post({ param, json: { id: `refund-${serial}`, ...refund } }));
}

async function keepAccount({ account }: Client): Promise<void> {
  await send(account.profile.$put({ json: person }));
  await send(account.address.$put({ json: { address: ADDRESS } }));
  await send(account.$get());
  await send(account.forget.$post({ json: { detail: 'profile' } }));
  await send(account.find.$post({ json: { email: person.email } }));
  await send(account.$delete());
}

async function writeIn(api: Client, round: number): Promise<void> {
  const review = {
    customerName: person.name,
    rating: 5,
    title: `Visit ${round}`,
    comment: 'It fits very well.',
  };
  const { id } = await send(api.products[':id'].reviews.$post({ ...ofProduct, json: review }));
  const param = { id: String(id) };
  await send(api.reviews[':id'].helpful.$post({ param, json: {} }));
  await send(api.admin.reviews[':id'].$patch({ param, json: { hiddenBecause: 'Abusive' } }));
  await send(api.contact.$post({ json: { ...person, subject: 'Hello', message: `Question ${round}.` } }));
}

async function keepShop({ admin }: Client): Promise<void> {
  await send(admin.session.$get());
  const expected = (await send(admin.inventory.$get()))[0]?.variants[0]?.shelf ?? 0;
  await send(admin.inventory.changes.$post({ json: { changes: [{ sku, expected, count: expected + 1 }] } }));
  await admin['inventory.csv'].$get();
  await send(admin.publish.$get());
  await send(admin.quotes.$get());
  await send(admin.messages.$get({ query: {} }));
  await send(admin.reviews.$get({ query: {} }));
  await send(admin.mail.$get());
}

async function editProduct({ admin }: Client, round: number): Promise<void> {
  const product = admin.products[':id'];
  const { entry, revision } = await send(product.$get(ofProduct));
  await send(product.$put({ ...ofProduct, json: { product: { ...entry, name: `Tee ${round}` }, revision } }));
}

async function offerCode({ admin, bag, cart }: Client, code: string): Promise<void> {
  await send(admin.codes.$post({ json: { code, gives: { kind: 'shipping' } } }));
  await send(admin.codes.$get());
  await send(cart.$post({ json: { productId } }));
  await send(bag.code.$put({ json: { code } }));
  await send(bag.code.$delete());
  await send(admin.codes[':code'].$patch({ param: { code }, json: { active: false } }));
}
