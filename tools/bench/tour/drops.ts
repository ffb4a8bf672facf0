import { jsonOrThrow } from '../../../src/client/api.ts';
import { DROP } from '../catalogue.ts';
import { eventually, OF_HOODIE, personOf, type Visit } from './visit.ts';

export async function prepareDrop(visit: Visit): Promise<void> {
  const { api, rig } = visit;
  const { admin } = api;
  const { email } = personOf(visit);
  await jsonOrThrow(api.subscribe.$post({ json: { email } }));
  const key = await eventually(
    () =>
      rig.mail
        .caught()
        .findLast(({ to }) => to === email)
        ?.text.match(/confirm=(\S+)/)?.[1],
  );
  await jsonOrThrow(api.subscribe[':key'].$put({ param: { key }, json: {} }));
  await jsonOrThrow(admin.subscribers.$post({ json: { emails: [email] } }));
  await admin['subscribers.csv'].$get();

  await jsonOrThrow(
    admin.drops.$post({ json: { productIds: [DROP.productId], releaseAt: '2999-01-01T10:00' } }),
  );
  for (const { opensAt } of (await jsonOrThrow(admin.drops.$get())).drops)
    await jsonOrThrow(
      admin.drops[':opensAt'].$patch({ param: { opensAt: String(opensAt) }, json: { earlyMinutes: 10 } }),
    );
  await jsonOrThrow(admin.products[':id'].holds.$delete(OF_HOODIE));
  await jsonOrThrow(api.bag.$get({ query: { pass: '' } }));
  await api.unsubscribe[':key'].$get({ param: { key } });
  await jsonOrThrow(api.unsubscribe[':key'].$post({ param: { key } }));
}
