import { send } from '../../../src/client/api.ts';
import { GOOD_CARD } from '../../sandbox/stripe/cards.ts';
import { pay } from '../../sandbox/stripe/pay.ts';
import { HOODIE } from '../catalogue.ts';
import { ADDRESS } from '../shopper.ts';
import { customerOf, eventually, keyIn, OF_HOODIE, personOf, type Visit } from './visit.ts';

const { productId } = HOODIE;

export async function browse(visit: Visit): Promise<void> {
  const { api } = visit;
  const product = api.products[':id'];
  await send(api.products.$get());
  await send(product.$get(OF_HOODIE));
  await send(product.reviews.$get(OF_HOODIE));
  await send(product.rating.$get(OF_HOODIE));
  await send(product.waitlist.$post({ ...OF_HOODIE, json: { email: personOf(visit).email, size: 'S' } }));
  await send(api.live.$get({ query: { ids: String(productId) } }));
  await api['feed.xml'].$get();
  await api.health.$get();
}

/** Returns the order's number. */
export async function buy(visit: Visit): Promise<string> {
  const { api, rig } = visit;
  const add = async (): Promise<{ id: string }> => {
    const { items } = await send(api.cart.$post({ json: { productId, size: 'M' } }));
    return { id: String(items[0]?.id) };
  };
  await send(api.cart[':id'].$delete({ param: await add() }));
  await add();
  await send(api.cart.$delete());
  await send(api.cart[':id'].$patch({ param: await add(), json: { quantity: 2 } }));
  await send(api.cart.$get());
  await send(api.bag.$get());

  const { paymentIntentId, clientSecret } = await send(api['create-payment-intent'].$post({ json: {} }));
  await send(api.checkout.details.$put({ json: { paymentIntentId, ...customerOf(visit) } }));
  // Without a webhook, so that confirming does all the work of making the order.
  await pay(rig.stripe, { clientSecret, card: GOOD_CARD }, 0).announced;
  const { number, path } = await send(api.checkout.confirm.$post({ json: { paymentIntentId } }));
  await send(api.orders.$get());
  await send(api.orders[':key'].$get({ param: keyIn(path) }));
  return number;
}

export async function keepAccount(visit: Visit): Promise<void> {
  const { account } = visit.api;
  const { email } = personOf(visit);
  await send(account.profile.$put({ json: personOf(visit) }));
  await send(account.address.$put({ json: { address: ADDRESS } }));
  await send(account.$get());
  await send(account.forget.$post({ json: { detail: 'profile' } }));
  await send(account.find.$post({ json: { email } }));
  const key = await eventually(
    () =>
      visit.rig.mail
        .caught()
        .findLast(({ to }) => to === email)
        ?.text.match(/find=(\S+)/)?.[1],
  );
  await send(account['open-link'].$post({ json: { key } }));
  await send(account.$delete());
}
