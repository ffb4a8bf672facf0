import { answerTo } from '../../../src/client/api.ts';
import { DROP } from '../catalogue.ts';
import { eventually, OF_HOODIE, personOf, type Visit } from './visit.ts';

export async function prepareDrop(visit: Visit): Promise<void> {
  const { api, rig } = visit;
  const { admin } = api;
  const { email } = personOf(visit);
  await answerTo(api.subscribe.$post({ json: { email } }));
  const key = await eventually(
    () =>
      rig.mail
        .caught()
        .findLast(({ to }) => to === email)
        ?.text.match(/confirm=(\S+)/)?.[1],
  );
  await answerTo(api.subscribe[':key'].$put({ param: { key }, json: {} }));
  await answerTo(admin.subscribers.$post({ json: { emails: [email] } }));
  await admin['subscribers.csv'].$get();

  await answerTo(
    admin.drops.$post({ json: { productIds: [DROP.productId], releaseAt: '2999-01-01T10:00' } }),
  );
  for (const { opensAt } of (await answerTo(admin.drops.$get())).drops)
    await answerTo(
      admin.drops[':opensAt'].$patch({ param: { opensAt: String(opensAt) }, json: { earlyMinutes: 10 } }),
    );
  await answerTo(admin.products[':id'].holds.$delete(OF_HOODIE));
  await answerTo(api.unsubscribe[':key'].$post({ param: { key } }));
}
