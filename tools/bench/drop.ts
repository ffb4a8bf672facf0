import { readStock } from '../../src/server/stock/stock.ts';
import { documents, idsIn } from '../../src/server/storage/documents.ts';
import { type Result, seconds, spread, timed } from './benchmark.ts';
import { DROP } from './catalogue.ts';
import { startRig } from './rig.ts';
import { tryToBuy } from './shopper.ts';

const SHOPPERS = 500;
/**
 * How many times, in total, the shoppers may press a button again after a 503. Without a cap, they would retry
 * forever during an outage.
 */
const MAX_PRESSES = 5 * SHOPPERS;
const STORAGE_LATENCY_MS = 30;

/** Measures a product launch with ten times as many shoppers as units, all starting in the same instant. */
export async function* drop(): AsyncIterable<Result> {
  yield await race(1);
  yield await race(4);
}

async function race(processes: number): Promise<Result> {
  await using rig = await startRig({ processes });
  rig.faults.storageLatencyMs = STORAGE_LATENCY_MS;

  let retries = 0;
  let presses = 0;
  const behaviour = { onBusy: () => retries++, triesAgain: () => ++presses <= MAX_PRESSES };
  const { value: visits, ms } = await timed(() =>
    Promise.all(Array.from({ length: SHOPPERS }, (_, n) => timed(() => tryToBuy(rig, n, behaviour)))),
  );
  const { reads, writes, conflicts } = rig.storageCalls;
  const byOutcome = [...Map.groupBy(visits, ({ value }) => value)];

  const countOrders = async (): Promise<number> => (await idsIn(rig.store, documents.order)).length;
  const promptOrders = await countOrders();
  // Redeliver, as Stripe would, any webhook that the shop refused under load.
  await rig.stripe.webhooks.redeliver();

  const orders = await countOrders();
  const charges = rig.stripe.intents.all().filter(({ status }) => status === 'succeeded').length;
  const left = (await readStock(rig)).shelf[DROP.sku];
  const isExact = orders === DROP.units && charges === DROP.units && left === 0;

  return {
    title: `Drop: ${SHOPPERS} shoppers, ${DROP.units} units, ${STORAGE_LATENCY_MS} ms a storage call, function processes: ${processes}`,
    figures: {
      'orders, charges, stock': `${orders}, ${charges}, ${left}`,
      'orders made on redelivery': orders - promptOrders,
      time: seconds(ms),
      'storage calls': `${reads + writes} (${reads} reads, ${writes} writes, of which ${conflicts} conflicted)`,
      'retries after "busy"': retries,
      'presses after another 503': presses,
      ...Object.fromEntries(
        byOutcome.map(([outcome, group]) => [
          outcome,
          `${group.length}; ${spread(group.map((visit) => visit.ms))}`,
        ]),
      ),
    },
    faults: isExact ? [] : [`there must be ${DROP.units} orders, ${DROP.units} charges and no stock`],
  };
}
