import { z } from 'zod';
import { emailSchema } from '../customers/customer.schema.ts';
import { formatRoundMoney } from '../money.ts';
import { MAX_GIFT_CARD, MAX_GIFT_MESSAGE_LENGTH } from '../pricing/gift-card-line.ts';
import { lineOfText } from '../text.schema.ts';

const TOO_MUCH = `must be at most ${formatRoundMoney(MAX_GIFT_CARD)}`;

const amount = z.int().min(1, 'must be above $0').max(MAX_GIFT_CARD, TOO_MUCH);
const message = z.string().trim().max(MAX_GIFT_MESSAGE_LENGTH).default('');

/** A gift card for the bag. Without `to`, it is e-mailed to the buyer. */
export const giftToBuySchema = z.object({ amount, to: emailSchema.optional(), message });

export const newGiftCardSchema = z.object({
  amount,
  email: emailSchema.optional(),
  message,
  /** Why it was issued, for staff. */
  reason: lineOfText(200).default(''),
});

export const giftCardChangeSchema = z
  .object({
    /** Cents to add to the balance, or to take from it if negative. */
    by: z.int().min(-MAX_GIFT_CARD, TOO_MUCH).max(MAX_GIFT_CARD, TOO_MUCH).optional(),
    disabled: z.boolean().optional(),
    /** Replaces the code, and e-mails the new one: to `email` if that is given. */
    resend: z.boolean().optional(),
    email: emailSchema.optional(),
    reason: lineOfText(200).default(''),
  })
  .refine(({ by, disabled, reason }) => reason !== '' || (!by && disabled === undefined), {
    path: ['reason'],
    error: 'is required',
  })
  .refine(({ email, resend }) => !email || resend, { path: ['email'], error: 'goes only with resend' });

export type GiftToBuy = z.infer<typeof giftToBuySchema>;
export type NewGiftCard = z.infer<typeof newGiftCardSchema>;
export type GiftCardChange = z.infer<typeof giftCardChangeSchema>;
