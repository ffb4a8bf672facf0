// Sends events to the owner's webhook URL, following the standardwebhooks.com specification. An event is stored and
// sent later by a queued job, so a slow receiver can never delay a sale.
import { createHmac } from 'node:crypto';
import type { Job } from '../jobs/job-keys.ts';
import { findPendingJobs } from '../jobs/find-jobs.ts';
import { scheduleJob } from '../jobs/queue.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';

const TIMEOUT_MS = 5000;

export interface WebhookEvent {
  /** The same for every try, and for an event that is queued twice. */
  id: string;
  type: 'order.paid' | 'order.shipped' | 'order.refunded' | 'subscriber.joined' | 'subscriber.left';
  at: number;
  /** The e-mail address of the person that the event is about, so that erasing their data can find the event. */
  email: string;
  data: object;
}

/** The owner's webhook, if there is one. A preview or a local run has the same settings, but must not post to it. */
function webhookOf({ settings, config }: Shop): Shop['settings']['webhook'] {
  return config.mayReachPeople || config.standInWebUrl ? settings.webhook : undefined;
}

/**
 * Stores an event and schedules the job that sends it. Safe to repeat. Does nothing unless the owner has set a
 * webhook.
 */
export async function queueEvent(shop: Shop, { id, type, at, email, data }: WebhookEvent): Promise<void> {
  if (!webhookOf(shop)) return;
  const body = JSON.stringify({ type, timestamp: new Date(at).toISOString(), data });
  await shop.store.create(documents.webhookEvent(id), { email, body });
  await scheduleJob(shop, 'webhook', id, at);
}

/** Handles a queued `webhook` job. The event is dropped if it `isOutdated`, or if the owner has removed the webhook. */
export async function sendEvent(
  shop: Shop,
  { subject: id }: Job,
  isOutdated: (shop: Shop, id: string, email: string) => Promise<boolean>,
): Promise<null> {
  const webhook = webhookOf(shop);
  const doc = documents.webhookEvent(id);
  const event = await shop.store.read(doc);
  if (event && webhook && !(await isOutdated(shop, id, event.email))) {
    const timestamp = String(Math.floor(shop.now() / 1000));
    const key = Buffer.from(webhook.secret.slice('whsec_'.length), 'base64');
    const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${event.body}`).digest('base64');
    const response = await shop.fetchPublic(webhook.url, {
      method: 'POST',
      headers: {
        'Content-Type': 'application/json',
        'webhook-id': id,
        'webhook-timestamp': timestamp,
        'webhook-signature': `v1,${signature}`,
      },
      body: event.body,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`The webhook answered ${response.status}`);
  }
  await shop.store.delete(doc.key);
  return null;
}

/** How many events have been tried, and not accepted. */
export async function countFailedEvents(shop: Shop): Promise<number> {
  return webhookOf(shop)
    ? (await findPendingJobs(shop, 'webhook')).filter(({ tries }) => tries > 0).length
    : 0;
}
