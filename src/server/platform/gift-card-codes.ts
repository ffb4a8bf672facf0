// A gift card's code is never stored. It is worked out from the card's id and the shop's secrets, so that a repeated
// request gets the same code, and an e-mail can wait in the outbox without it. A code that has been issued goes on
// working if those secrets change, because a card is found by its code's hash.
import { createHmac } from 'node:crypto';
import { codeFromBytes } from '../../domain/gift-cards/code.ts';
import type { GiftCard } from '../../domain/gift-cards/gift-card.stored.ts';
import type { CodeReference } from '../../domain/mail/mail.stored.ts';
import type { Config } from './config.ts';
import { idFor } from './ids.ts';

/** Stands for the code in an e-mail that has not been sent. */
export const CODE_PLACEHOLDER = '__GIFT_CARD_CODE__';

/**
 * Derives the code with this `number` (1 for a card's first, higher for replacements) for card `id`. Returns what
 * the card stores in place of the code itself.
 */
export function newCode(config: Config, id: string, number: number): GiftCard['code'] {
  const code = deriveCode(config, id, number);
  return { number, hash: idFor(code), last4: code.slice(-4), isMailed: false };
}

/** The code itself. Null if the shop's secrets have changed since it was made. */
export function revealCode(config: Config, { id, number, hash }: CodeReference): string | null {
  const code = deriveCode(config, id, number);
  return idFor(code) === hash ? code : null;
}

function deriveCode({ stripe, adminPassword, context }: Config, id: string, number: number): string {
  const secret = JSON.stringify([stripe?.secretKey, adminPassword, context]);
  return codeFromBytes(createHmac('sha256', secret).update(`gift card ${id} ${number}`).digest());
}
