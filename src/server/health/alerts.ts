import { formatMoment } from '../../domain/dates.ts';
import type { Health } from '../../domain/health/health.stored.ts';
import { PROBLEMS } from '../../domain/health/problems.ts';
import type { Email } from '../../domain/mail/mail.stored.ts';
import { isSame } from '../../domain/same.ts';
import { adminPaths } from '../../domain/staff/admin-paths.ts';
import { addToOutbox } from '../mail/outbox.ts';
import { emailToOwner } from '../mail/owner.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { updateHealth } from '../storage/health-record.ts';

type Alert = Health['alerts'][number];

/**
 * Moves the pending alerts (e-mails that tell the owner that a problem began or ended) from the stored health
 * record to the mail outbox. If the outbox cannot be written, sends them directly.
 */
export async function sendQueuedAlerts(shop: Shop, { alerts }: Health): Promise<void> {
  for (const alert of alerts) {
    const id = `${alert.code}-${Math.floor(alert.since)}-${alert.hasEnded ? 'ended' : 'began'}`;
    const isInOutbox = await addToOutbox(shop, `alert-${id}`, emailFor(shop, alert)).then(
      () => true,
      () => false,
    );
    // Many requests may be doing this at once, and only the one that takes the alert off the list may send it.
    const isTaken = await shop.store.updateWithResult(documents.health, (health) => {
      const left = health?.alerts.filter((each) => !isSame(each, alert)) ?? [];
      const isListed = health !== null && left.length < health.alerts.length;
      return { next: isListed ? { ...health, alerts: left } : health, result: isListed };
    });
    if (isInOutbox || !isTaken) continue;
    await sendAlertDirectly(shop, id, alert).catch(async (error: unknown) => {
      await updateHealth(shop, (health) => ({ alerts: [alert, ...health.alerts] }));
      throw error;
    });
  }
}

/** Sends an alert without touching storage. */
export function sendAlertDirectly(shop: Shop, id: string, alert: Alert): Promise<void> {
  return shop.sendMail(`alert-${id}`, emailFor(shop, alert));
}

function emailFor(shop: Shop, { code, since, detail, hasEnded }: Alert): Email {
  const { title } = PROBLEMS[code];
  const link = { link: 'Open the admin', href: shop.siteUrl + adminPaths.today };
  if (!hasEnded)
    return emailToOwner(shop, `Problem: ${title}`, [
      { paragraph: detail },
      link,
      { note: 'You will get one more e-mail when this ends.' },
    ]);
  const began = formatMoment(since, shop.settings.timeZone);
  return emailToOwner(shop, `Resolved: ${title}`, [
    { paragraph: `This began at ${began}, and has now ended.` },
    { note: detail },
    link,
  ]);
}
