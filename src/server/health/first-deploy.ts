// Tests the real storage, Stripe account, mail relay and background function, for `npm run doctor`. It writes only
// temporary keys. Starting the background function is harmless: it runs only jobs that were due anyway.
import { newId } from '../platform/ids.ts';
import type { StripeSetup } from '../platform/stripe-setup.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';

const RACERS = 10;
const ROUNDS = 3;

/** What a trial found, or why it could not be made. */
type Trial<T> = { found: T } | { error: string };

export interface DeployTrials {
  siteUrl: string;
  chargesSalesTax: boolean;
  storage: Trial<{ isAtomic: boolean; listsAtOnce: boolean }>;
  /** Null if no Stripe keys are set. */
  stripe: Trial<StripeSetup> | null;
  /** Null if no mail relay (SMTP_URL) is set. */
  relay: Trial<null> | null;
  recoveryFunction: Trial<null>;
}

export async function tryServices(shop: Shop): Promise<DeployTrials> {
  const { config, payments } = shop;
  const [storage, stripe, relay, recoveryFunction] = await Promise.all([
    trial(raceOnStorage(shop)),
    config.stripe ? trial(payments.checkKey().then(payments.readSetup)) : null,
    config.smtpUrl ? trial(shop.checkMail().then(() => null)) : null,
    trial(shop.site.startInBackground('recovery').then(() => null)),
  ]);
  return {
    siteUrl: shop.siteUrl,
    chargesSalesTax: Boolean(shop.settings.salesTax),
    storage,
    stripe,
    relay,
    recoveryFunction,
  };
}

function trial<T>(work: Promise<T>): Promise<Trial<T>> {
  return work.then(
    (found) => ({ found }),
    (error: unknown) => ({ error: error instanceof Error ? error.message : String(error) }),
  );
}

/**
 * Tests that conditional writes are atomic. Many writers race to create one key, and then to replace it. Exactly
 * one must win each round, and the next read must show its text. Also tests that a listing shows created and
 * deleted keys immediately, which the queue for stock changes depends on.
 */
async function raceOnStorage({ blobs, store }: Shop): Promise<{ isAtomic: boolean; listsAtOnce: boolean }> {
  const { key } = documents.scratch(newId());
  const racers = Array.from({ length: RACERS }, (_, racer) => racer);
  let isAtomic = true;
  try {
    for (let round = 0; round < ROUNDS; round++) {
      const expected = (await blobs.get(key))?.etag ?? null;
      const outcomes = await Promise.all(
        racers.map((racer) => blobs.put(key, `${round} ${racer}`, expected)),
      );
      if (outcomes.some(({ kind }) => kind === 'failed')) throw new Error('Some writes failed.');
      const winners = racers.filter((racer) => outcomes[racer]?.kind === 'written');
      const stored = await blobs.get(key);
      isAtomic &&= winners.length === 1 && stored?.text === `${round} ${winners[0]}`;
    }
    const others = racers.map((racer) => `${key}-${racer}`);
    await Promise.all(others.map((other) => blobs.put(other, '0', null)));
    const afterWriting = await store.list(`${key}-`);
    await Promise.all(others.map(blobs.delete));
    const afterDeleting = await store.list(`${key}-`);
    return { isAtomic, listsAtOnce: afterWriting.length === RACERS && afterDeleting.length === 0 };
  } finally {
    await blobs.delete(key);
  }
}
