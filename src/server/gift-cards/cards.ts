// Stores gift cards. Each card is a document of its own, and also has a copy in the separate Netlify Blobs store
// that holds the backups. The copies, kept in four shards, are the list that staff and reports read. A lost card
// is rebuilt from its copy and not from a backup, whose older balance would give back money that has been spent.
import type { GiftCard } from '../../domain/gift-cards/gift-card.stored.ts';
import { newGiftCard, type GiftCardDraft } from '../../domain/gift-cards/gift-card.ts';
import { stripeMode } from '../platform/config.ts';
import { newCode } from '../platform/gift-card-codes.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { readAll, readUnlessDamaged } from '../storage/read-all.ts';
import type { Derived } from '../storage/store.ts';

const SHARDS = [0, 1, 2, 3];

export function readGiftCard(shop: Shop, id: string): Promise<GiftCard | null> {
  return shop.store.read(cardDoc(shop, id));
}

/** Whether the card was bought in Stripe's test mode, and the shop has since been given live keys. */
export function isWorthless({ config }: Shop, card: GiftCard): boolean {
  return card.test && stripeMode(config) === 'live';
}

/** Every card, except the test-mode cards that `isWorthless` rejects. */
export async function listGiftCards(shop: Shop): Promise<GiftCard[]> {
  const shards = await Promise.all(SHARDS.map((shard) => shop.store.read(copiesDoc(shop, shard))));
  return shards.flatMap((cards) => cards ?? []).filter((card) => !isWorthless(shop, card));
}

export async function findByCode(shop: Shop, code: string): Promise<GiftCard | null> {
  const hash = idFor(code);
  const copy = (await listGiftCards(shop)).find((card) => card.code.hash === hash);
  const card = copy && (await readGiftCard(shop, copy.id));
  return card?.code.hash === hash ? card : null;
}

export function blankGiftCard({ config }: Shop, id: string, draft: GiftCardDraft): GiftCard {
  return newGiftCard(id, draft, newCode(config, id, 1));
}

/**
 * Creates or changes a card, and then its copy. Every write to a card goes through here. If `change` changes nothing, the
 * copy is still brought up to date, so a repeat completes a call that was cut off.
 */
export async function changeGiftCard<Next extends GiftCard | null>(
  shop: Shop,
  id: string,
  change: (card: GiftCard | null) => Next,
): Promise<Next> {
  const card = await shop.store.update(cardDoc(shop, id), (stored) => {
    const next = change(stored);
    return next === null || next === stored ? next : { ...next, version: (stored?.version ?? 0) + 1 };
  });
  if (!card) return card;
  await shop.store.update(copiesDoc(shop, shardOf(id)), (stored) => {
    const copy = stored?.find((each) => each.id === id);
    return copy && copy.version >= card.version
      ? stored
      : [...(stored ?? []).filter((each) => each !== copy), card];
  });
  return card;
}

export async function readCopy({ store }: Shop, id: string): Promise<GiftCard | null> {
  const copies = await readUnlessDamaged(store, documents.giftCardCopies(shardOf(id)));
  return copies?.find((card) => card.id === id) ?? null;
}

/**
 * Call this after a restore. It creates the copy of any card that has none, and rebuilds any card of which only
 * the copy is left.
 */
export async function matchCardsAndCopies(shop: Shop): Promise<void> {
  const [ids, copies] = await Promise.all([idsIn(shop.store, documents.giftCard), listGiftCards(shop)]);
  const [stored, copied] = [new Set(ids), new Set(copies.map(({ id }) => id))];
  for (const id of stored.symmetricDifference(copied)) await changeGiftCard(shop, id, (card) => card);
}

function shardOf(id: string): number {
  return Number.parseInt(id.charAt(0), 16) % SHARDS.length;
}

function cardDoc(shop: Shop, id: string): Derived<GiftCard> {
  return { ...documents.giftCard(id), rebuild: () => readCopy(shop, id) };
}

function copiesDoc({ store }: Shop, shard: number): Derived<GiftCard[]> {
  return {
    ...documents.giftCardCopies(shard),
    async rebuild() {
      const ids = (await idsIn(store, documents.giftCard)).filter((id) => shardOf(id) === shard);
      return readAll(store, ids.map(documents.giftCard));
    },
  };
}
