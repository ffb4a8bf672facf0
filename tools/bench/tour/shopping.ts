import { jsonOrThrow } from '../../../src/client/api.ts';
import { GOOD_CARD } from '../../sandbox/stripe/cards.ts';
import { pay } from '../../sandbox/stripe/pay.ts';
import { HOODIE } from '../catalogue.ts';
import { ADDRESS } from '../shopper.ts';
import { customerOf, eventually, keyIn, OF_HOODIE, personOf, type Visit } from './visit.ts';

const { productId } = HOODIE;

export async function browse(visit: Visit): Promise<void> {
  const { api } = visit;
  const product = api.products[':id'];
  await jsonOrThrow(api.products.$get());
  await jsonOrThrow(product.$get(OF_HOODIE));
  await jsonOrThrow(product.reviews.$get({ ...OF_HOODIE, query: { page: '1' } }));
  await jsonOrThrow(product.rating.$get(OF_HOODIE));
  await jsonOrThrow(
    product.waitlist.$post({ ...OF_HOODIE, json: { email: personOf(visit).email, size: 'S' } }),
  );
  await jsonOrThrow(api.live.$get({ query: { ids: String(productId) } }));
  await api['feed.xml'].$get();
  await jsonOrThrow(api.visits.$post({ json: { step: 'visit', arrival: 'utm_source=instagram' } }));
  await api.health.$get();
}

/** Calls the bag and checkout routes to place an order, and returns the order's number. */
export async function buy(visit: Visit): Promise<string> {
  const { api, rig } = visit;
  const add = async (): Promise<{ id: string }> => {
    const { items } = await jsonOrThrow(api.cart.$post({ json: { productId, size: 'M' } }));
    return { id: String(items[0]?.id) };
  };
  await jsonOrThrow(api.cart[':id'].$delete({ param: await add() }));
  await add();
  await jsonOrThrow(api.cart.$delete());
  await jsonOrThrow(api.cart[':id'].$patch({ param: await add(), json: { quantity: 2 } }));
  await jsonOrThrow(api.cart.$get());
  await jsonOrThrow(api.bag.$get());

  await jsonOrThrow(api.checkout.$post({ json: {} }));
  await jsonOrThrow(api.checkout.totals.$post({ json: { address: ADDRESS } }));
  const { paymentIntentId, clientSecret } = await jsonOrThrow(
    api['create-payment-intent'].$post({ json: customerOf(visit) }),
  );
  // Pay without sending a webhook, so that the confirm route does all the work of creating the order.
  await pay(rig.stripe, { clientSecret, card: GOOD_CARD }, 0).announced;
  const { number, path } = await jsonOrThrow(api.checkout.confirm.$post({ json: { paymentIntentId } }));
  await jsonOrThrow(api.orders.$get());
  await jsonOrThrow(api.orders[':key'].$get({ param: keyIn(path) }));
  return number;
}

export async function manageAccount(visit: Visit): Promise<void> {
  const { account } = visit.api;
  const { email } = personOf(visit);
  await jsonOrThrow(account.profile.$put({ json: personOf(visit) }));
  await jsonOrThrow(account.address.$put({ json: { address: ADDRESS } }));
  await jsonOrThrow(account.$get());
  await jsonOrThrow(account.forget.$post({ json: { detail: 'profile' } }));
  await jsonOrThrow(account.find.$post({ json: { email } }));
  const key = await eventually(
    () =>
      visit.rig.mail
        .caught()
        .findLast(({ to }) => to === email)
        ?.text.match(/find=(\S+)/)?.[1],
  );
  await jsonOrThrow(account['open-link'].$post({ json: { key } }));
  await jsonOrThrow(account.$delete());
}
