import { setTimeout } from 'node:timers/promises';
import type { Product } from '../domain/catalogue/product.ts';
import type { Content } from '../domain/content/content.ts';
import type { Fields } from '../domain/content/merge-patch.ts';
import type { Hashes } from '../domain/content/pictures.ts';
import { dayOf, type Day } from '../domain/dates.ts';
import type { Settings } from '../domain/settings.schema.ts';
import type { CollectionsBySlug } from '../domain/showcase/collections.ts';
import { connectCdn } from './platform/cdn.ts';
import { isPreview, readConfig, type Config, type Environment } from './platform/config.ts';
import { withDirectPayments } from './platform/direct-payments.ts';
import { logIfFails } from './platform/log.ts';
import { INTERNET, publicFetchOver, standInNetwork, type FetchPublic } from './platform/public-address.ts';
import { connectSite, type Site } from './platform/site.ts';
import { connectSmtp, type SendMail } from './platform/smtp.ts';
import type { Payments } from './platform/payments.ts';
import { connectStripe } from './platform/stripe.ts';
import { openBlobs, type Blobs } from './storage/blobs.ts';
import { noteUnreadable } from './storage/health-record.ts';
import { purgingWith } from './storage/purge.ts';
import type { StorageTiming } from './storage/storage-fetch.ts';
import { openStore, type Store } from './storage/store.ts';

/**
 * The settings and services that server code works with. Made anew for each HTTP request, so requests share no state.
 */
export interface Shop {
  settings: Settings;
  /** The products as in the catalogue file. `readProducts` applies staff's edits to them. */
  products: readonly Product[];
  content: DeployedContent;
  /**
   * The key from the shopper's early-access link to a drop. Only the bag and checkout routes set it, since
   * the other routes' responses are cached.
   */
  earlyKey?: string | undefined;
  config: Config;
  siteUrl: string;
  store: Store;
  /** The same storage as undecoded text, for backups and checks. */
  blobs: Blobs;
  payments: Payments;
  sendMail: SendMail;
  /** Throws unless the mail relay answers and accepts the shop's login. */
  checkMail(): Promise<void>;
  site: Site;
  /** Fetches a URL that staff supplied, refusing any that is not a public https address. */
  fetchPublic: FetchPublic;
  now(): number;
  sleep(ms: number): Promise<void>;
  /** Today's date in the shop's time zone. */
  today(): Day;
  /**
   * Lets `work` continue after the response, and logs a failure under `event`. The work may never finish, so
   * it must be something that housekeeping would redo, or that a person can ask for again.
   */
  defer(event: string, work: Promise<unknown>): void;
}

/** The files in the project's content/ directory, as they were when this site was built. */
export interface DeployedContent {
  /** Reads the content from disk, without staff's changes. Only the admin calls this. */
  read(): Content;
  /** Reads the files that staff cannot edit, such as the theme, in base64 by path. */
  readOtherFiles(): Record<string, string>;
  hashes: Hashes;
  /** The changes by staff that the build included. */
  publishedPatch: Fields;
  /**
   * The content's product collections, without staff's changes. They are held here because automatic discounts need
   * them in shoppers' requests, which do not call `read`.
   */
  collections: CollectionsBySlug;
  /** The highest id of a product that has been removed from products.json. */
  retiredId: number;
}

/** What `openShop` needs from its host: a Netlify function, a command or a test. */
export interface ShopEnvironment {
  settings: Settings;
  products: readonly Product[];
  content: DeployedContent;
  env: Environment;
  deployContext: string | undefined;
  /** The origin of the request's URL, which a deploy preview uses as its own address. */
  origin?: string;
  storageTiming: StorageTiming;
  waitUntil(work: Promise<unknown>): void;
  fetch: typeof fetch;
  now(): number;
  sleep?: Shop['sleep'];
}

export function openShop({
  settings,
  products,
  content,
  env,
  deployContext,
  origin,
  storageTiming,
  waitUntil,
  fetch,
  now,
  sleep = (ms) => setTimeout(ms),
}: ShopEnvironment): Shop {
  const config = readConfig(env, deployContext);
  // Netlify's URL variable is production's address even in a preview, so a preview uses the request's origin.
  const siteUrl = (isPreview(config.context) && origin) || config.siteUrl || settings.url;
  const defer: Shop['defer'] = (event, work) => waitUntil(logIfFails(event, work));
  const purge = connectCdn(config);
  const blobs = blobsOf(config.context, fetch, storageTiming);
  const store: Store = openStore(blobs, {
    onWrite: purgingWith(() => defer('purge', purge())),
    onDamage: (key) => defer('health.damage', noteUnreadable({ store, now }, [key])),
  });
  return {
    settings,
    products,
    content,
    config,
    siteUrl,
    site: connectSite(siteUrl, config, fetch),
    fetchPublic: publicFetchOver(
      config.standInWebUrl ? standInNetwork(config.standInWebUrl, fetch) : INTERNET,
    ),
    store,
    blobs,
    payments: withDirectPayments(connectStripe(config, fetch)),
    ...connectSmtp(config, settings),
    now,
    sleep,
    today: () => dayOf(now(), settings.timeZone),
    defer,
  };
}

/**
 * Opens the Blobs store of a deploy context. All deploys of a site share its stores, so the store's name
 * includes the context to keep previews out of production's data.
 */
export function blobsOf(
  deployContext: string,
  fetch: ShopEnvironment['fetch'],
  timing: StorageTiming,
): Blobs {
  return openBlobs(`shop-${deployContext}`, fetch, timing);
}
