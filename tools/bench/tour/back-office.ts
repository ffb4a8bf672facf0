import { basename } from 'node:path';
import sharp from 'sharp';
import { jsonOrThrow } from '../../../src/client/api.ts';
import { toProductInFile } from '../../../src/domain/catalogue/catalogue-file.ts';
import { pictureUrl, uploadStem } from '../../../src/domain/catalogue/picture.ts';
import { HOODIE } from '../catalogue.ts';
import { customerOf, eventually, OF_HOODIE, personOf, serialOf, type Visit } from './visit.ts';

export async function fulfil(visit: Visit, number: string): Promise<void> {
  const { admin } = visit.api;
  const order = admin.orders[':serial'];
  const param = serialOf(number);
  await jsonOrThrow(admin.orders.$get({ query: {} }));
  await admin['orders.csv'].$get({ query: {} });
  await jsonOrThrow(order.$get({ param }));
  await jsonOrThrow(order.customer.$put({ param, json: customerOf(visit) }));
  await jsonOrThrow(order.note.$put({ param, json: { note: 'A note.' } }));
  await jsonOrThrow(order.flags.$delete({ param }));
  const one = { line: 0, quantity: 1 };
  await jsonOrThrow(
    order.exchanges.$post({ param, json: { id: `exchange-${number}`, ...one, sku: HOODIE.large } }),
  );
  await jsonOrThrow(order.difference.$post({ param, json: { line: 1 } }));
  await jsonOrThrow(order.ship.$post({ param, json: { carrier: 'UPS', trackingNumber: '1Z999' } }));
  await jsonOrThrow(order.deliver.$post({ param, query: {} }));
  const refund = { lines: [one], withShipping: false, withFee: true, restock: true };
  await jsonOrThrow(order.refunds.$post({ param, json: { id: `refund-${number}`, ...refund } }));
}

export async function moderate({ api, round }: Visit): Promise<void> {
  const review = {
    customerName: 'A Shopper',
    rating: 5,
    title: `Visit ${round}`,
    comment: 'It fits very well.',
  };
  const { id } = await jsonOrThrow(api.products[':id'].reviews.$post({ ...OF_HOODIE, json: review }));
  const param = { id: String(id) };
  await jsonOrThrow(api.reviews[':id'].helpful.$post({ param, json: {} }));
  const old = { ...review, handle: 'hoodie', createdAt: '2020-01-01T12:00:00Z' };
  await jsonOrThrow(api.admin.reviews.$post({ json: { reviews: [old] } }));
  await jsonOrThrow(api.admin.reviews.$get({ query: {} }));
  await jsonOrThrow(api.admin.reviews[':id'].$patch({ param, json: { hiddenBecause: 'Abusive' } }));
}

/** Sends and handles a contact message. Mail is down when it arrives, so that there is an e-mail to retry. */
export async function answerMessage(visit: Visit): Promise<void> {
  const { api, rig, round } = visit;
  rig.faults.mailDown = true;
  await jsonOrThrow(
    api.contact.$post({ json: { ...personOf(visit), subject: 'Hello', message: `Question ${round}.` } }),
  );
  const unsent = await eventually(async () => (await jsonOrThrow(api.admin.mail.$get()))[0]);
  rig.faults.mailDown = false;
  await jsonOrThrow(api.admin.mail[':id'].retry.$post({ param: unsent }));
  for (const { id } of (await jsonOrThrow(api.admin.messages.$get({ query: {} }))).messages)
    await jsonOrThrow(api.admin.messages[':id'].$patch({ param: { id }, json: { handled: true } }));
}

export async function countStock({ api: { admin } }: Visit): Promise<void> {
  const product = admin.products[':id'];
  await jsonOrThrow(admin.session.$get());
  await jsonOrThrow(admin.inventory.$get());
  await admin['inventory.csv'].$get({ query: {} });
  await jsonOrThrow(product.inventory.$patch({ ...OF_HOODIE, json: { inventory: { L: 20 } } }));
  await jsonOrThrow(product.recounts.$post({ ...OF_HOODIE, json: { recounts: [{ inventory: { L: 21 } }] } }));
  await jsonOrThrow(
    admin.inventory.changes.$post({ json: { changes: [{ sku: HOODIE.large, expected: 21, count: 22 }] } }),
  );
  await jsonOrThrow(admin.inventory.adjustments.$post({ json: { changes: [{ sku: HOODIE.large, by: 1 }] } }));
  await jsonOrThrow(admin.inventory.history.$get({ query: { sku: HOODIE.large } }));
  await jsonOrThrow(admin.publish.$get());
  await jsonOrThrow(admin.publish.$post());
}

export async function editProducts({ api, round }: Visit): Promise<void> {
  const { products, photos } = api.admin;
  const { entry, revision } = await jsonOrThrow(products[':id'].$get(OF_HOODIE));
  const product = { ...toProductInFile(entry), name: `Hoodie ${round}` };
  await jsonOrThrow(products[':id'].$put({ ...OF_HOODIE, json: { product, revision } }));

  const background = { r: round, g: 0, b: 0 };
  const jpeg = await sharp({ create: { width: 1600, height: 2000, channels: 3, background } })
    .jpeg()
    .toBuffer();
  const { src } = await jsonOrThrow(photos.$post({ json: { jpeg: jpeg.toString('base64') } }));
  await api.photos[':name'].$get({ param: { name: basename(pictureUrl(uploadStem(src), 720)) } });
  const variants = [{ sku: `SCARF-${round}`, stock: 4 }];
  const scarf = {
    id: 1,
    handle: `scarf-${round}`,
    name: `Scarf ${round}`,
    category: 'Goods',
    price: '30.00',
    variants,
  };
  await jsonOrThrow(products.$post({ json: { product: scarf } }));
}

/** Calls the discount code routes with a 100% code, and places a free pick-up order with it. */
export async function offerCode(visit: Visit): Promise<void> {
  const { api } = visit;
  const { admin, bag, cart, checkout } = api;
  const param = { code: `CODE-${visit.round}` };
  await jsonOrThrow(admin.codes.$post({ json: { ...param, gives: { kind: 'shipping' } } }));
  const gives = { kind: 'percent', percent: 100 } as const;
  await jsonOrThrow(admin.codes[':code'].$put({ param, json: { ...param, gives, oncePerCustomer: true } }));
  await jsonOrThrow(admin.codes.$get());
  await jsonOrThrow(cart.$post({ json: { productId: HOODIE.productId } }));
  await jsonOrThrow(bag.code.$put({ json: param }));
  await jsonOrThrow(bag.code.$delete());
  await api.discount[':code'].$get({ param });

  const { offers } = await jsonOrThrow(checkout.$post({ json: {} }));
  const rate = offers.find((offer) => offer.rate?.pickUp)?.rate?.id;
  if (rate) {
    const { paymentIntentId } = await jsonOrThrow(
      api['create-payment-intent'].$post({ json: { rate, ...personOf(visit) } }),
    );
    const { number } = await jsonOrThrow(checkout.confirm.$post({ json: { paymentIntentId } }));
    await jsonOrThrow(admin.orders[':serial'].ready.$post({ param: serialOf(number) }));
  }
  await jsonOrThrow(admin.codes[':code'].$patch({ param, json: { active: false } }));
}

export async function manage({ api: { admin }, rig, round }: Visit): Promise<void> {
  const query = { from: '2000-01-01', to: '2999-12-31' };
  await jsonOrThrow(admin.today.$get());
  await jsonOrThrow(admin.settings.$get());
  await jsonOrThrow(admin.settings.$put({ json: { pages: { news: { title: `Day ${round}` } } } }));
  await jsonOrThrow(admin.products.$get());
  await jsonOrThrow(admin.products.$patch({ json: { products: [] } }));
  await jsonOrThrow(admin.showcase.$get());
  await jsonOrThrow(admin.showcase.$put({ json: { announcement: { value: { text: `Day ${round}` } } } }));
  await jsonOrThrow(admin.report.$get({ query }));
  await admin['report.csv'].$get({ query });

  const email = `packer${round}@example.com`;
  const { id } = await jsonOrThrow(admin.staff.$post({ json: { name: 'A Packer', email, role: 'packer' } }));
  const key = rig.mail
    .caught()
    .find(({ to }) => to === email)
    ?.text.match(/key=(\w+)/)?.[1];
  await jsonOrThrow(admin['sign-in'].$post({ json: { key } }));
  await jsonOrThrow(admin.staff.$get());
  await jsonOrThrow(admin.staff[':id'].$delete({ param: { id } }));
  await jsonOrThrow(admin.session.$post());
  await jsonOrThrow(admin.session.$delete());
}

export async function shipAndTakeBack(visit: Visit): Promise<void> {
  const { api } = visit;
  const { admin } = api;
  const order = admin.orders[':serial'];
  const lines = [{ sku: HOODIE.large, quantity: 3 }];
  const entered = {
    id: `new-order-${visit.round}`,
    pay: 'in_person' as const,
    lines,
    customer: customerOf(visit),
  };
  const { number } = await jsonOrThrow(admin.orders.$post({ json: entered }));
  const param = serialOf(number);
  await jsonOrThrow(admin.slips.$get({ query: { serials: param.serial } }));
  await admin['labels.csv'].$get({ query: {} });
  await jsonOrThrow(admin.shipments.$post({ json: { shipments: [{ number, trackingNumber: '1Z999' }] } }));
  await jsonOrThrow(admin.deliveries.$post({ json: { numbers: [number] } }));

  const one = { line: 0, quantity: 1 };
  const exchange = { id: 'by-the-staff', reason: 'Too big.', items: [{ ...one, sku: 'HOODIE-M' }] };
  const { token } = await jsonOrThrow(order.returns.$post({ param, json: exchange }));
  const asked = { id: 'by-the-shopper', reason: 'Too warm.', items: [one] };
  await jsonOrThrow(
    api.orders[':key'].returns.$post({ param: { key: `${param.serial}-${token}` }, json: asked }),
  );
  await jsonOrThrow(
    order.returns[':id'].$patch({ param: { ...param, id: asked.id }, json: { status: 'approved' } }),
  );
  const received = { status: 'received' as const, sellable: [1] };
  await jsonOrThrow(order.returns[':id'].$patch({ param: { ...param, id: exchange.id }, json: received }));
  await jsonOrThrow(order.cancel.$post({ param, json: { restock: true } }));
}
