// What staff do with gift cards: list, issue, import and change them.
import type { GiftCardChange, NewGiftCard } from '../../domain/gift-cards/gift-card.schema.ts';
import type { GiftCard } from '../../domain/gift-cards/gift-card.stored.ts';
import { viewGiftCard, type GiftCardView } from '../../domain/gift-cards/gift-card-view.ts';
import {
  adjust,
  balanceOf,
  replaceCode,
  setDisabled,
  type GiftCardDraft,
} from '../../domain/gift-cards/gift-card.ts';
import { readCode } from '../../domain/gift-cards/code.ts';
import type { Attribution } from '../../domain/history.ts';
import { applyOnce, requireNotReused, withRequest, findRepeat } from '../../domain/idempotency.ts';
import type { GiftCardToImport } from '../../domain/imports/import.schema.ts';
import type { ImportCounts } from '../../domain/imports/limits.ts';
import { pageOfList, type Page } from '../../domain/lists.ts';
import { sum, type Cents } from '../../domain/money.ts';
import { Refusal } from '../../domain/refusal.ts';
import { requireUnchanged } from '../../domain/stale-edits.ts';
import { wordMatcher } from '../../domain/words.ts';
import { cancelCheckout } from '../checkout/cancel.ts';
import { clearEndedHolds } from '../checkout/gift-card-holds.ts';
import { customerIdOf } from '../customers/records.ts';
import { blankGiftCard, changeGiftCard, listGiftCards, readGiftCard } from '../gift-cards/cards.ts';
import { mailCode } from '../gift-cards/mail.ts';
import type { Job } from '../jobs/job-keys.ts';
import { completeJob, LONGEST_REQUEST, scheduleJob } from '../jobs/queue.ts';
import { inBatches } from '../platform/batches.ts';
import { newCode, revealCode } from '../platform/gift-card-codes.ts';
import { idFor, newId } from '../platform/ids.ts';
import { keyedRequest } from '../platform/request-keys.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';

/**
 * A card after a change by staff. `code` is set only if that change created a code which has not been replaced
 * since.
 */
export type ChangedGiftCard = GiftCardView & { code: string | null };

/** The cards, newest first. `search` matches a card's id, whole code, last four characters, holder or ledger. */
export async function readGiftCardList(
  shop: Shop,
  { search, cursor }: { search: string; cursor?: number | undefined },
): Promise<Page<GiftCardView> & { owed: Cents }> {
  const cards = await listGiftCards(shop);
  const [hash, matches] = [idFor(readCode(search) ?? ''), wordMatcher(search)];
  const found = cards
    .filter(
      ({ id, code, email, from, ledger }) =>
        id === search ||
        code.hash === hash ||
        matches([code.last4, email, from, ...ledger.map(({ text }) => text)]),
    )
    .map(viewGiftCard)
    .sort((a, b) => b.createdAt - a.createdAt || a.id.localeCompare(b.id));
  return { ...pageOfList(found, cursor), owed: sum(cards.map(balanceOf)) };
}

export async function issueGiftCard(
  shop: Shop,
  { id: key, ...asked }: NewGiftCard & { id: string },
  act: Attribution,
): Promise<ChangedGiftCard> {
  const { amount, email = '', message, reason } = asked;
  const id = idFor(`gift card ${key}`);
  const request = keyedRequest(key, asked, act.at);
  const opening = { ...act, amount, text: reason ? `Issued: ${reason}` : 'Issued', order: null };
  const fresh = withRequest(blankGiftCard(shop, id, { origin: 'issued', email, message, opening }), request);
  const card = await saveAndMail(shop, id, (stored) => stored ?? fresh);
  requireNotReused(card, request);
  return withCode(shop, card, 1);
}

export async function editGiftCard(
  shop: Shop,
  id: string,
  { id: key, version, ...asked }: GiftCardChange & { id: string; version?: number | undefined },
  act: Attribution,
): Promise<ChangedGiftCard> {
  const { by, disabled, resend, email, reason } = asked;
  const request = keyedRequest(key, asked, act.at);

  function edit(card: GiftCard): GiftCard {
    requireUnchanged('this gift card', { seen: version, current: card.ledger.length });
    const adjusted = by ? adjust(card, by, reason, act) : card;
    const switched = disabled === undefined ? adjusted : setDisabled(adjusted, disabled, reason, act);
    if (!resend) return switched;
    return replaceCode(switched, newCode(shop.config, id, card.code.number + 1), email ?? card.email, act);
  }

  const found = (await readGiftCard(shop, id)) ?? noSuchGiftCard();
  if (by) await clearEndedHolds(shop, id);
  const card = await saveAndMail(shop, id, (stored) => {
    const current = stored ?? noSuchGiftCard();
    return applyOnce(current, request, edit, {
      keptFor: Infinity,
      result: resend ? current.code.number + 1 : 0,
    });
  });
  // After disabling the card or replacing its code, cancel the checkouts that have reserved part of its balance.
  // One whose shopper has already pressed Pay could otherwise still spend the card.
  if (disabled || (resend && !findRepeat(found, request)))
    await inBatches(card.holds, ({ checkoutId }) => cancelCheckout(shop, checkoutId));
  return withCode(shop, card, card.requests.find((each) => each.key === request.key)?.result);
}

/**
 * Creates a gift card with a new code for each Shopify balance that has not been imported yet, and e-mails the
 * code to its holder. With `preview`, only counts them.
 */
export async function importGiftCards(
  shop: Shop,
  balances: readonly GiftCardToImport[],
  preview: boolean,
  act: Attribution,
): Promise<ImportCounts> {
  if (balances.length === 0) return { added: 0, known: 0 };
  const known = new Set((await listGiftCards(shop)).map(({ id }) => id));
  const erased = new Set(await idsIn(shop.store, documents.erasure));
  const byId = new Map(balances.map((each) => [idFor(`imported gift card ${each.reference}`), each]));
  const added = [...byId].filter(([id]) => !known.has(id));
  await inBatches(
    preview ? [] : added,
    ([id, { email, balance, lastCharacters }]) => {
      const text = `Imported from Shopify${lastCharacters && `, where its code ended in ${lastCharacters}`}`;
      const draft: GiftCardDraft = {
        origin: 'imported',
        // A customer whose personal data has been erased is still owed the balance, so create their card, but
        // without storing their e-mail address again.
        email: erased.has(customerIdOf(email)) ? '' : email,
        opening: { ...act, amount: balance, text, order: null },
      };
      return saveAndMail(shop, id, (stored) => stored ?? blankGiftCard(shop, id, draft));
    },
    4,
  );
  return { added: added.length, known: balances.length - added.length };
}

/** Handles a queued `gift-card` job: finishes a change by staff that was cut off. */
export async function finishGiftCardChange(shop: Shop, { subject }: Job): Promise<null> {
  const card = await changeGiftCard(shop, subject.split('-')[0] ?? '', (stored) => stored);
  if (card) await mailCode(shop, card);
  return null;
}

async function saveAndMail(
  shop: Shop,
  id: string,
  change: (card: GiftCard | null) => GiftCard,
): Promise<GiftCard> {
  // Try the change first, so that one which is refused queues no job.
  change(await readGiftCard(shop, id));
  const job = await scheduleJob(
    shop,
    'gift-card',
    `${id}-${newId().slice(0, 10)}`,
    shop.now() + LONGEST_REQUEST,
  );
  const card = await changeGiftCard(shop, id, change);
  await mailCode(shop, card);
  await completeJob(shop, job);
  return card;
}

function withCode({ config }: Shop, card: GiftCard, codeNumber: unknown): ChangedGiftCard {
  const code = card.code.number === codeNumber ? revealCode(config, { ...card.code, id: card.id }) : null;
  return { ...viewGiftCard(card), code };
}

function noSuchGiftCard(): never {
  throw new Refusal('not_found', 'There is no such gift card.');
}
