import { finishGiftCardChange } from '../admin/gift-cards.ts';
import { expireBag } from '../bag/expiry.ts';
import { expireCheckout, scanCheckouts } from '../checkout/expiry.ts';
import { finishOrderChange } from '../fulfilment/amend.ts';
import { mailNewDate } from '../fulfilment/new-date.ts';
import type { JobKind } from '../jobs/job-keys.ts';
import type { JobHandler } from '../jobs/queue.ts';
import { sendStoredMail } from '../mail/outbox.ts';
import { finishQuoteChange } from '../admin/quotes.ts';
import { remindOfCheckout } from '../reminders/checkout.ts';
import { askForReview } from '../reminders/review.ts';
import { isOutdatedEvent } from '../subscribers/events.ts';
import { sendEvent } from '../webhook/events.ts';

/** Picture and recovery jobs take too long for housekeeping, and are run by background functions. */
export const JOB_HANDLERS: Record<Exclude<JobKind, 'pictures' | 'recovery'>, JobHandler> = {
  mail: sendStoredMail,
  order: finishOrderChange,
  quote: finishQuoteChange,
  'gift-card': finishGiftCardChange,
  bag: expireBag,
  checkout: expireCheckout,
  'checkout-scan': scanCheckouts,
  'new-date': mailNewDate,
  reminder: remindOfCheckout,
  'review-request': askForReview,
  webhook: (shop, job) => sendEvent(shop, job, isOutdatedEvent),
};
