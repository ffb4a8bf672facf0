import { jsonOrThrow } from '../../../src/client/api.ts';
import { HOODIE } from '../catalogue.ts';
import { customerOf, keyIn, personOf, type Visit } from './visit.ts';

export async function serveCustomers(visit: Visit): Promise<void> {
  const { api, round } = visit;
  const { admin } = api;
  const person = personOf(visit);
  const customers = [{ ...person, address: [], tags: [], note: '', acceptsMail: false }];
  await jsonOrThrow(admin.imports.$post({ json: { customers } }));
  for (const { id } of (await jsonOrThrow(admin.customers.$get({ query: { search: person.email } }))).rows) {
    await jsonOrThrow(admin.customers[':id'].$get({ param: { id } }));
    await jsonOrThrow(admin.customers[':id'].$patch({ param: { id }, json: { note: 'A note.' } }));
  }

  const { id, code } = await jsonOrThrow(
    admin['gift-cards'].$post({ json: { id: `gift-card-${round}`, amount: 50_000 } }),
  );
  const adjustment = { id: `adjustment-${round}`, by: 100, reason: 'Goodwill' };
  await jsonOrThrow(admin['gift-cards'][':id'].$patch({ param: { id }, json: adjustment }));
  await jsonOrThrow(admin['gift-cards'].$get());

  await jsonOrThrow(api.cart.$post({ json: { productId: HOODIE.productId } }));
  await jsonOrThrow(api.bag.code.$put({ json: { code: code ?? '' } }));
  const { paymentIntentId } = await jsonOrThrow(
    api['create-payment-intent'].$post({ json: customerOf(visit) }),
  );
  const { path } = await jsonOrThrow(api.checkout.confirm.$post({ json: { paymentIntentId } }));
  await jsonOrThrow(
    api.orders[':key'].$patch({ param: keyIn(path), json: { id: `cancellation-${round}`, cancel: true } }),
  );
}
