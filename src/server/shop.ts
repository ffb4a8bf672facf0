import type { Product } from '../domain/catalogue/product.ts';
import { dayOf, type Day } from '../domain/dates.ts';
import type { Settings } from '../domain/settings.schema.ts';
import { BLANK_SHOWCASE, type Showcase } from '../domain/showcase/showcase.ts';
import { connectCdn } from './platform/cdn.ts';
import { readConfig, type Config, type Environment } from './platform/config.ts';
import { withDirectPayments } from './platform/direct-payments.ts';
import { logIfFails } from './platform/log.ts';
import { connectSite, type Site } from './platform/site.ts';
import { connectSmtp, type SendMail } from './platform/smtp.ts';
import { connectStripe, type Payments } from './platform/stripe.ts';
import { openBlobs, type Blobs } from './storage/blobs.ts';
import { purgingWith } from './storage/purge.ts';
import { openStore, type Store } from './storage/store.ts';

/** All that a use case may reach. Made anew for each call: nothing lives on between calls. */
export interface Shop {
  settings: Settings;
  /** As in the file. `readProducts` lays staff's edits over them. */
  products: readonly Product[];
  /** As in content/ too. */
  showcase: Showcase;
  /** From the caller's early link. Only the routes of a bag and a checkout set it, since the rest are cached. */
  earlyKey?: string | undefined;
  config: Config;
  siteUrl: string;
  store: Store;
  payments: Payments;
  sendMail: SendMail;
  /** Throws unless the relay answers and takes the shop's login. */
  checkMail(): Promise<void>;
  site: Site;
  now(): number;
  /** In the shop's time zone. */
  today(): Day;
  /** Lets work go on after the reply. It may never finish, so it must be work that housekeeping would redo, or that a person can ask for again. */
  defer(event: string, work: Promise<unknown>): void;
}

/** What a shop runs in. */
export interface ShopEnvironment {
  settings: Settings;
  products: readonly Product[];
  showcase?: Showcase;
  env: Environment;
  deployContext: string | undefined;
  /** Where this deploy was called. */
  origin?: string;
  /** For each call to storage, if not a shopper's few seconds. */
  storageTimeoutMs?: number;
  waitUntil(work: Promise<unknown>): void;
  fetch: typeof fetch;
  now(): number;
}

export function openShop({
  settings,
  products,
  showcase = BLANK_SHOWCASE,
  env,
  deployContext,
  origin,
  storageTimeoutMs,
  waitUntil,
  fetch,
  now,
}: ShopEnvironment): Shop {
  const config = readConfig(env, deployContext);
  // In a preview too, Netlify's URL variable is production's address.
  const isPreview = !['production', 'dev'].includes(config.context);
  const siteUrl = (isPreview && origin) || config.siteUrl || settings.url;
  const defer: Shop['defer'] = (event, work) => waitUntil(logIfFails(event, work));
  const purge = connectCdn(config);
  return {
    settings,
    products,
    showcase,
    config,
    siteUrl,
    site: connectSite(siteUrl, config.buildHookUrl, fetch),
    store: openStore(
      blobsOf(config.context, fetch, storageTimeoutMs),
      purgingWith(() => defer('purge', purge())),
    ),
    payments: withDirectPayments(connectStripe(config, fetch)),
    ...connectSmtp(config, settings),
    now,
    today: () => dayOf(now(), settings.timeZone),
    defer,
  };
}

/** Site-wide stores are shared by every deploy, so a preview must not get production's name. */
export function blobsOf(deployContext: string, fetch: ShopEnvironment['fetch'], timeoutMs?: number): Blobs {
  return openBlobs(`shop-${deployContext}`, fetch, timeoutMs);
}
