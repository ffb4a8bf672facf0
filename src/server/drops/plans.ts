import { productPath, type Options, type Product } from '../../domain/catalogue/product.ts';
import type { DropPlan } from '../../domain/drops/drop.stored.ts';
import {
  currentPlans,
  dropIdOf,
  dropsOf,
  mailStartsAt,
  planFor,
  type Drop,
} from '../../domain/drops/drops.ts';
import { passText, type EarlyAccessPass } from '../../domain/drops/early-access.ts';
import type { Attribution } from '../../domain/history.ts';
import { pick } from '../../domain/pick.ts';
import { notAllowed, Refusal } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import { requireUnchanged } from '../../domain/stale-edits.ts';
import { EARLY_ACCESS_PARAM } from '../../protocol.ts';
import { onlyPublished, readProducts } from '../catalogue/products.ts';
import { isSameSecret, newId } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { countPeople, countWanting, dropEntries } from '../stock/waitlist.ts';
import { resetIfDamaged } from '../storage/derived.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { countSubscribers } from '../subscribers/count.ts';

export interface UpcomingDrop {
  opensAt: number;
  /** The drop's products, each with the number of people on its waitlist, in all and by size. */
  products: { id: number; name: string; waiting: number; sizes: (Options & { waiting: number })[] }[];
  earlyMinutes: number;
  earlyLink: string | null;
  announcement: DropPlan['announcement'];
  mailStartsAt: number;
  /** How many people have been e-mailed about the drop so far. */
  told: number;
  /** How many people are to be e-mailed about the drop in all. */
  recipients: number;
  /** The names of the products whose page has not been built. Nobody is e-mailed about those until it is. */
  unpublished: string[];
}

export interface Drops {
  subscribers: number;
  drops: UpcomingDrop[];
}

/**
 * Reads the drop plans (early access and announcement), after updating them in storage to match the
 * catalogue. Hidden products count, so that briefly hiding a product does not delete its plan.
 */
export async function syncDropPlans(shop: Shop): Promise<DropPlan[]> {
  const doc = documents.dropPlans;
  if (!(await shop.store.read(doc))?.length) return [];
  const drops = dropsOf(await readProducts(shop));
  const plans = await shop.store.update(doc, (stored) => {
    const current = currentPlans(stored ?? [], drops);
    return isSame(current, stored) ? stored : current;
  });
  return plans ?? [];
}

export async function readListedProducts(shop: Shop): Promise<Product[]> {
  return (await readProducts(shop)).filter(({ hidden }) => !hidden);
}

export async function readDrops(shop: Shop): Promise<Drops> {
  const [products, plans, waiting, subscribers, mailing] = await Promise.all([
    readListedProducts(shop),
    syncDropPlans(shop),
    idsIn(shop.store, documents.waitlist),
    countSubscribers(shop),
    shop.store.read(resetIfDamaged(documents.dropMailing)),
  ]);
  const published = new Set(
    await onlyPublished(
      shop,
      products.filter(({ opensAt }) => opensAt),
    ),
  );
  const entriesFor = dropEntries(waiting);
  const drops = dropsOf(products).map(async (drop) => {
    const plan = planFor(drop, plans);
    const people =
      countPeople(drop.products.flatMap(({ id }) => entriesFor(id))) + (plan?.announcement ? subscribers : 0);
    const dropId = dropIdOf(drop, plans);
    const progress = mailing?.drops[dropId];
    return {
      opensAt: drop.opensAt,
      products: drop.products.map(({ id, name, variants }) => ({
        id,
        name,
        waiting: countPeople(entriesFor(id)),
        sizes: variants.map(({ sku, size, color }) => ({
          size,
          color,
          waiting: countWanting(entriesFor(id), sku),
        })),
      })),
      earlyMinutes: plan?.earlyMinutes ?? 0,
      earlyLink: plan?.earlyMinutes ? dropLink(shop, drop, plan) : null,
      announcement: plan?.announcement ?? null,
      mailStartsAt: mailStartsAt(drop.opensAt, plan, people, shop.settings.mailsPerSecond),
      told: progress?.told ?? (await readNotified(shop, dropId)).length,
      recipients: progress?.total ?? people,
      unpublished: drop.products.filter((product) => !published.has(product)).map(({ name }) => name),
    };
  });
  return { subscribers, drops: await Promise.all(drops) };
}

/** The ids of the people who have been e-mailed about a drop. */
export function readNotified({ store }: Shop, dropId: number): Promise<string[]> {
  return idsIn(store, { prefix: `${documents.dropNotified.prefix}${dropId}/` });
}

/**
 * The link to a drop: the product's page if there is just one product, or else the home page. With `pass`,
 * the link grants early access.
 */
export function dropLink(
  { siteUrl }: Shop,
  { products }: Drop<{ id: number }>,
  pass?: EarlyAccessPass,
): string {
  const query = pass ? `?${EARLY_ACCESS_PARAM}=${passText(pass)}` : '';
  const [only, another] = products;
  return only && !another ? siteUrl + productPath(only.id) + query : `${siteUrl}/${query}#coming`;
}

/**
 * The early access that this key from an early-access link grants. Null if the key is unknown, or its drop has
 * early access turned off.
 */
export async function findPass(shop: Shop, key: string): Promise<EarlyAccessPass | null> {
  const plan = (await syncDropPlans(shop)).find((each) => isSameSecret(key, each.key));
  return plan?.earlyMinutes ? pick(plan, ['key', 'earlyMinutes', 'productIds']) : null;
}

/** The fields of an announcement that staff fill in. */
export type AnnouncementWords = Omit<NonNullable<DropPlan['announcement']>, 'by'>;

export interface PlanChange {
  earlyMinutes?: number | undefined;
  /** Null cancels the announcement for everyone who has not been sent it yet. */
  announcement?: AnnouncementWords | null | undefined;
  /** `earlyMinutes` and `announcement` as the staff member saw them, to detect a colleague's change since. */
  was?: { earlyMinutes?: unknown; announcement?: unknown } | undefined;
}

export function dropAt<P>(drops: Drop<P>[], opensAt: number): Drop<P> {
  const drop = drops.find((each) => each.opensAt === opensAt);
  if (!drop) throw new Refusal('not_found', 'Nothing is to be released at that time any more.');
  return drop;
}

export async function planDrop(
  shop: Shop,
  opensAt: number,
  { earlyMinutes, announcement, was }: PlanChange,
  { by }: Attribution,
): Promise<void> {
  const drops = dropsOf(await readProducts(shop));
  const drop = dropAt(drops, opensAt);
  if (announcement && !shop.settings.returns.address)
    notAllowed(
      'The law asks for a postal address in this mail. Fill in the returns address under Settings, and publish, first.',
    );
  if (announcement && !shop.config.smtpUrl)
    throw new Refusal('not_configured', 'An announcement needs SMTP_URL to be set.');

  const fresh = { key: newId(), earlyMinutes: 0, announcement: null };
  await shop.store.update(documents.dropPlans, (stored) => {
    const plans = currentPlans(stored ?? [], drops);
    const known = planFor(drop, plans);
    const { announcement: planned, earlyMinutes: minutes } = known ?? fresh;
    const words = planned && pick(planned, ['text', 'withEarlyLink', 'subject', 'picture']);
    requireUnchanged('the early access', { seen: was?.earlyMinutes, current: minutes, wanted: earlyMinutes });
    requireUnchanged('the announcement', { seen: was?.announcement, current: words, wanted: announcement });
    const plan: DropPlan = {
      ...(known ?? fresh),
      id: dropIdOf(drop, plans),
      productIds: drop.products.map(({ id }) => id),
      ...(earlyMinutes !== undefined && { earlyMinutes }),
      ...(announcement !== undefined && { announcement: announcement && { ...announcement, by } }),
    };
    // Turning early access off replaces the link's key, so the old link stays invalid if access is turned on again.
    if (known?.earlyMinutes && !plan.earlyMinutes) plan.key = fresh.key;
    if (plan.announcement?.withEarlyLink && !plan.earlyMinutes)
      notAllowed('The announcement has the early link, so early access must be at least a minute.');
    return [...plans.filter((each) => each !== known), plan];
  });
}
