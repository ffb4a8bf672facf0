import { jsonOrThrow } from '../../../src/client/api.ts';
import { addDays, dayOf } from '../../../src/domain/dates.ts';
import { quotePath } from '../../../src/domain/wholesale/quote.ts';
import { SANDBOX_KEYS } from '../../sandbox/stand-ins.ts';
import { GOOD_CARD } from '../../sandbox/stripe/cards.ts';
import { pay } from '../../sandbox/stripe/pay.ts';
import { webhooksTo } from '../../sandbox/stripe/webhooks.ts';
import { HOODIE } from '../catalogue.ts';
import { SHOP_URL } from '../rig.ts';
import { customerOf, keyIn, personOf, serialOf, type Visit } from './visit.ts';

/**
 * Calls the wholesale routes with three quotes: one is declined, one is paid by bank transfer, and one is
 * paid by card, with its order created by Stripe's webhook.
 */
export async function handleQuotes(visit: Visit): Promise<void> {
  const { api, rig } = visit;
  const quote = api.admin.quotes[':serial'];
  const declined = await offer(visit, 10);
  const transferred = await offer(visit, 11);
  const paid = await offer(visit, 12);
  await jsonOrThrow(api.admin.quotes.$get());
  await jsonOrThrow(
    quote.decline.$post({ param: declined, json: { revision: declined.revision, note: 'Sorry.' } }),
  );
  await jsonOrThrow(
    quote.transfer.$post({
      param: transferred,
      json: { revision: transferred.revision, ...customerOf(visit) },
    }),
  );

  await jsonOrThrow(api.quotes[':key'].$get({ param: paid }));
  await jsonOrThrow(api.quotes.accept.$post({ json: paid }));
  const { clientSecret } = await jsonOrThrow(
    api['create-payment-intent'].$post({ json: { quote: paid, ...customerOf(visit) } }),
  );
  const webhooks = webhooksTo(`${SHOP_URL}/api/stripe/webhook`, rig.send, SANDBOX_KEYS.STRIPE_WEBHOOK_SECRET);
  await pay({ ...rig.stripe, webhooks }, { clientSecret, card: GOOD_CARD }, 1).announced;
}

async function offer(
  visit: Visit,
  units: number,
): Promise<{ serial: string; key: string; revision: number }> {
  const { api } = visit;
  const { name, email } = personOf(visit);
  const unsaid = { phone: '', industry: '', shippingAddress: '', neededByDate: '', specialInstructions: '' };
  const businessInfo = { companyName: 'A Club', contactPerson: name, email, ...unsaid };
  const items = [{ productId: HOODIE.productId, quantities: { L: units } }];
  const param = serialOf(
    (await jsonOrThrow(api['bulk-quote'].$post({ json: { businessInfo, items } }))).number,
  );

  const quote = api.admin.quotes[':serial'];
  const asked = await jsonOrThrow(quote.$get({ param }));
  const later = addDays(dayOf(Date.now(), 'UTC'), 14);
  const terms = { discountPercent: 25, shipping: 1599 };
  const json = { lines: [], terms, note: '', shipBy: later, expiresOn: later, fromShelf: false, send: true };
  const sent = await jsonOrThrow(quote.$put({ param, json: { ...json, revision: asked.revision } }));
  return { ...param, ...keyIn(quotePath(sent)), revision: sent.revision };
}
