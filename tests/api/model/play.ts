import { failure, isStorageWrite } from '../../support/network.ts';
import { takeTurns } from './turns.ts';

export const RUNS = {
  seed: Number(process.env.MODEL_SEED ?? 1),
  numRuns: Number(process.env.MODEL_RUNS ?? 30),
  endOnFailure: true,
};

/** Lets the actors loose on a bad network, one call at a time. Then housekeeping runs once, with the troubles over. */
export async function playTroubled(
  t,
  {
    scheduler,
    troubles,
    tamper = (request) => request,
    onStock = () => undefined,
    onWrite = () => undefined,
  },
  actorsFor,
) {
  const turns = takeTurns(scheduler);

  async function land(request, proceed) {
    const isStock = isStorageWrite(request) && request.url.endsWith('dev/stock');
    const written = isStock && (await request.clone().json()).data;
    const sent = request.method === 'PUT' && request.clone();
    // Without its signal, because waiting for a turn is no time at all to the shop.
    const response = await proceed(await tamper(new Request(request, { signal: null })));
    if (written && response.ok) onStock(written);
    if (sent && response.ok) await onWrite(sent);
    return new Response(response.body && (await response.arrayBuffer()), response);
  }

  let calls = 0;
  const killed = new Set();
  t.intercept = (request, proceed, server) =>
    turns.take(`${request.method} ${new URL(request.url).pathname}`, () => {
      const call = calls++;
      const kind = troubles.find(({ from, calls }) => call >= from && call < from + calls)?.kind;
      if (kind === 'killed' && !killed.has(server)) {
        killed.add(server);
        // Just before this call, or just after it.
        if (call % 2 === 0) return land(request, proceed).then(failure);
      }
      if (killed.has(server)) return failure();
      if (!kind || (request.method === 'GET' && kind !== 'outage')) return land(request, proceed);
      return kind === 'lost reply' ? land(request, proceed).then(failure) : failure();
    });
  await turns.playOut(Promise.all(actorsFor(turns)).then(t.settled));

  t.intercept = land;
  t.skewOf = () => 0;
  await t.stripe.webhooks.settled();
  t.wait(5);
  await t.runHousekeeping();
}
