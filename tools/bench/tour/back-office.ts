import { basename } from 'node:path';
import sharp from 'sharp';
import { answerTo } from '../../../src/client/api.ts';
import { toProductInFile } from '../../../src/domain/catalogue/catalogue-file.ts';
import { pictureUrl, uploadStem } from '../../../src/domain/catalogue/picture.ts';
import { HOODIE } from '../catalogue.ts';
import { customerOf, eventually, OF_HOODIE, personOf, serialOf, type Visit } from './visit.ts';

export async function fulfil(visit: Visit, number: string): Promise<void> {
  const { admin } = visit.api;
  const order = admin.orders[':serial'];
  const param = serialOf(number);
  await answerTo(admin.orders.$get({ query: {} }));
  await admin['orders.csv'].$get({ query: {} });
  await answerTo(order.$get({ param }));
  await answerTo(order.customer.$put({ param, json: customerOf(visit) }));
  await answerTo(order.note.$put({ param, json: { note: 'A note.' } }));
  await answerTo(order.flags.$delete({ param }));
  const one = { line: 0, quantity: 1 };
  await answerTo(
    order.exchanges.$post({ param, json: { id: `exchange-${number}`, ...one, sku: HOODIE.large } }),
  );
  await answerTo(order.difference.$post({ param, json: { line: 1 } }));
  await answerTo(order.ship.$post({ param, json: { carrier: 'UPS', trackingNumber: '1Z999' } }));
  await answerTo(order.deliver.$post({ param, query: {} }));
  const refund = { lines: [one], withShipping: false, withFee: true, restock: true };
  await answerTo(order.refunds.$post({ param, json: { id: `refund-${number}`, ...refund } }));
}

export async function moderate({ api, round }: Visit): Promise<void> {
  const review = {
    customerName: 'A Shopper',
    rating: 5,
    title: `Visit ${round}`,
    comment: 'It fits very well.',
  };
  const { id } = await answerTo(api.products[':id'].reviews.$post({ ...OF_HOODIE, json: review }));
  const param = { id: String(id) };
  await answerTo(api.reviews[':id'].helpful.$post({ param, json: {} }));
  const old = { ...review, handle: 'hoodie', createdAt: '2020-01-01T12:00:00Z' };
  await answerTo(api.admin.reviews.$post({ json: { reviews: [old] } }));
  await answerTo(api.admin.reviews.$get({ query: {} }));
  await answerTo(api.admin.reviews[':id'].$patch({ param, json: { hiddenBecause: 'Abusive' } }));
}

/** The message arrives while mail is down, which leaves its copy to be retried. */
export async function answerMessage(visit: Visit): Promise<void> {
  const { api, rig, round } = visit;
  rig.faults.mailDown = true;
  await answerTo(
    api.contact.$post({ json: { ...personOf(visit), subject: 'Hello', message: `Question ${round}.` } }),
  );
  const unsent = await eventually(async () => (await answerTo(api.admin.mail.$get()))[0]);
  rig.faults.mailDown = false;
  await answerTo(api.admin.mail[':id'].retry.$post({ param: unsent }));
  for (const { id } of (await answerTo(api.admin.messages.$get({ query: {} }))).messages)
    await answerTo(api.admin.messages[':id'].$patch({ param: { id }, json: { handled: true } }));
}

export async function countStock({ api: { admin } }: Visit): Promise<void> {
  const product = admin.products[':id'];
  await answerTo(admin.session.$get());
  await answerTo(admin.inventory.$get());
  await admin['inventory.csv'].$get({ query: {} });
  await answerTo(product.inventory.$patch({ ...OF_HOODIE, json: { inventory: { L: 20 } } }));
  await answerTo(product.recounts.$post({ ...OF_HOODIE, json: { recounts: [{ inventory: { L: 21 } }] } }));
  await answerTo(
    admin.inventory.changes.$post({ json: { changes: [{ sku: HOODIE.large, expected: 21, count: 22 }] } }),
  );
  await answerTo(admin.inventory.adjustments.$post({ json: { changes: [{ sku: HOODIE.large, by: 1 }] } }));
  await answerTo(admin.inventory.history.$get({ query: { sku: HOODIE.large } }));
  await answerTo(admin.publish.$get());
  await answerTo(admin.publish.$post());
}

export async function editProducts({ api, round }: Visit): Promise<void> {
  const { products, photos } = api.admin;
  const { entry, revision } = await answerTo(products[':id'].$get(OF_HOODIE));
  const product = { ...toProductInFile(entry), name: `Hoodie ${round}` };
  await answerTo(products[':id'].$put({ ...OF_HOODIE, json: { product, revision } }));

  const background = { r: round, g: 0, b: 0 };
  const jpeg = await sharp({ create: { width: 1600, height: 2000, channels: 3, background } })
    .jpeg()
    .toBuffer();
  const { src } = await answerTo(photos.$post({ json: { jpeg: jpeg.toString('base64') } }));
  await api.photos[':name'].$get({ param: { name: basename(pictureUrl(uploadStem(src), 720)) } });
  const variants = [{ sku: `SCARF-${round}`, stock: 4 }];
  const scarf = {
    id: 1,
    handle: `scarf-${round}`,
    name: 'Scarf',
    category: 'Goods',
    price: '30.00',
    variants,
  };
  await answerTo(products.$post({ json: { product: scarf } }));
}

/** A code that gives all away, for an order that is collected. */
export async function offerCode(visit: Visit): Promise<void> {
  const { api } = visit;
  const { admin, bag, cart, checkout } = api;
  const param = { code: `CODE-${visit.round}` };
  await answerTo(admin.codes.$post({ json: { ...param, gives: { kind: 'shipping' } } }));
  const gives = { kind: 'percent', percent: 100 } as const;
  await answerTo(admin.codes[':code'].$put({ param, json: { ...param, gives, oncePerCustomer: true } }));
  await answerTo(admin.codes.$get());
  await answerTo(cart.$post({ json: { productId: HOODIE.productId } }));
  await answerTo(bag.code.$put({ json: param }));
  await answerTo(bag.code.$delete());
  await api.discount[':code'].$get({ param });

  const { paymentIntentId, offers } = await answerTo(api['create-payment-intent'].$post({ json: {} }));
  const rate = offers.find((offer) => offer.rate?.pickUp)?.rate?.id;
  if (rate) {
    await answerTo(checkout.details.$put({ json: { paymentIntentId, rate, ...personOf(visit) } }));
    const { number } = await answerTo(checkout.confirm.$post({ json: { paymentIntentId } }));
    await answerTo(admin.orders[':serial'].ready.$post({ param: serialOf(number) }));
  }
  await answerTo(admin.codes[':code'].$patch({ param, json: { active: false } }));
}

export async function manage({ api: { admin }, rig, round }: Visit): Promise<void> {
  const query = { from: '2000-01-01', to: '2999-12-31' };
  await answerTo(admin.today.$get());
  await answerTo(admin.showcase.$get());
  await answerTo(admin.showcase.$put({ json: { announcement: { value: { text: `Day ${round}` } } } }));
  await answerTo(admin.report.$get({ query }));
  await admin['report.csv'].$get({ query });

  const email = `packer${round}@example.com`;
  const { id } = await answerTo(admin.staff.$post({ json: { name: 'A Packer', email, role: 'packer' } }));
  const key = rig.mail
    .caught()
    .find(({ to }) => to === email)
    ?.text.match(/key=(\w+)/)?.[1];
  await answerTo(admin['sign-in'].$post({ json: { key } }));
  await answerTo(admin.staff.$get());
  await answerTo(admin.staff[':id'].$delete({ param: { id } }));
  await answerTo(admin.session.$post());
  await answerTo(admin.session.$delete());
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
  const { number } = await answerTo(admin.orders.$post({ json: entered }));
  const param = serialOf(number);
  await answerTo(admin.slips.$get({ query: { serials: param.serial } }));
  await admin['labels.csv'].$get({ query: {} });
  await answerTo(admin.shipments.$post({ json: { shipments: [{ number, trackingNumber: '1Z999' }] } }));
  await answerTo(admin.deliveries.$post({ json: { numbers: [number] } }));

  const one = { line: 0, quantity: 1 };
  const exchange = { id: 'by-the-staff', reason: 'Too big.', items: [{ ...one, sku: 'HOODIE-M' }] };
  const { token } = await answerTo(order.returns.$post({ param, json: exchange }));
  const asked = { id: 'by-the-shopper', reason: 'Too warm.', items: [one] };
  await answerTo(
    api.orders[':key'].returns.$post({ param: { key: `${param.serial}-${token}` }, json: asked }),
  );
  await answerTo(
    order.returns[':id'].$patch({ param: { ...param, id: asked.id }, json: { status: 'approved' } }),
  );
  const received = { status: 'received' as const, sellable: [1] };
  await answerTo(order.returns[':id'].$patch({ param: { ...param, id: exchange.id }, json: received }));
  await answerTo(order.cancel.$post({ param, json: { restock: true } }));
}
