// The checks that must call storage, Stripe or the site to find a problem.
import { formatMoment, MINUTE } from '../../domain/dates.ts';
import type { Health } from '../../domain/health/health.stored.ts';
import { findProblem, type Findings } from '../../domain/health/problems.ts';
import { IN_A_ROW } from '../../domain/health/symptoms.ts';
import type { SiteStatus } from '../../domain/publishing/publishing.ts';
import { Refusal } from '../../domain/refusal.ts';
import { countOf } from '../../domain/words.ts';
import { readUnsentMail } from '../mail/unsent.ts';
import { stripeMode } from '../platform/config.ts';
import { newId } from '../platform/ids.ts';
import { readSiteStatus } from '../publishing/publishing.ts';
import type { Shop } from '../shop.ts';
import { updateText } from '../storage/blobs.ts';
import { documentAt, documents, ESSENTIAL_DOCUMENTS } from '../storage/documents.ts';
import { decode, UnreadableDocument } from '../storage/format.ts';
import { inspect } from '../storage/inspect.ts';
import { getUnlessLost } from '../storage/lost-documents.ts';
import { describeDamage, roleAt, stopsSelling } from '../storage/roles.ts';

const NAMED = 3;
const RESTORE_LATE_AFTER = 30 * MINUTE;
const MAIL_LATE_AFTER = 15 * MINUTE;

const BUILD_FAULTS: Partial<Record<SiteStatus['state'], string>> = {
  failed: 'Netlify refused the call to the build hook. Check BUILD_HOOK_URL.',
  broken: 'A build has failed, so your latest changes are not published. The admin says why.',
  overdue: "A build was asked for, and has not been published. See the site's deploys in Netlify.",
};

/**
 * Reads the essential documents and those that were found unreadable before. Returns the problems found, and the
 * keys of the documents that cannot be read.
 */
export async function probeDocuments(
  { blobs, settings, now }: Shop,
  { unreadable: suspects, problems }: Health,
): Promise<{ findings: Findings; unreadable: string[] }> {
  const keys = new Set([...ESSENTIAL_DOCUMENTS.map(({ key }) => key), ...suspects]);
  let restoring: string | null = null;

  async function isUnreadable(key: string): Promise<boolean> {
    const doc = documentAt(key);
    if (!doc || roleAt(key) === 'disposable') return false;
    try {
      const blob = await getUnlessLost(blobs, doc);
      if (!blob) return !doc.blank && roleAt(key) !== 'temporary';
      if (key !== documents.stock.key) return inspect(key, blob.text).state !== 'sound';
      const { takenAt } = decode(documents.stock, blob.text).data.restoring ?? {};
      if (takenAt !== undefined) {
        const which = takenAt ? `the backup of ${formatMoment(takenAt, settings.timeZone)}` : 'a backup';
        restoring = `It opens when the restore from ${which} has finished. If that was cut off, start it again.`;
      }
      return false;
    } catch (error) {
      if (error instanceof UnreadableDocument) return true;
      throw error;
    }
  }

  const unreadable = (
    await Promise.all([...keys].map(async (key) => ((await isUnreadable(key)) ? key : [])))
  ).flat();
  return {
    unreadable,
    findings: {
      restoring,
      restore_stuck:
        now() - (findProblem(problems, 'restoring')?.since ?? now()) >= RESTORE_LATE_AFTER ? restoring : null,
      data_damaged: describeAll(unreadable.filter(stopsSelling)),
      records_damaged: describeAll(unreadable.filter((key) => !stopsSelling(key))),
    },
  };
}

function describeAll(keys: readonly string[]): string | null {
  if (keys.length === 0) return null;
  const others = keys.length > NAMED ? ['There are more.'] : [];
  return [
    ...keys.slice(0, NAMED).map(describeDamage),
    ...others,
    'An owner can repair this under Backups.',
  ].join(' ');
}

export async function probeWrites({ blobs }: Shop): Promise<Findings> {
  const { key } = documents.scratch(newId());
  try {
    await updateText(blobs, key, () => '{}', { isLikelyNew: true });
    await blobs.delete(key);
    return { storage_refuses_writes: null };
  } catch {
    return {
      storage_refuses_writes:
        "Nobody can buy. See Netlify's status page, and whether the site has credits left.",
    };
  }
}

export function probeSetUp({ config }: Shop): Findings {
  const mode = stripeMode(config);
  const mixed = mode === 'mixed' ? 'One Stripe key is live and the other is a test key. Use a pair.' : null;
  return { payments_not_set_up: mode ? mixed : "Nobody can buy until Stripe's three variables are set." };
}

/**
 * Checks that Stripe accepts the secret key. If Stripe cannot be reached, returns no finding, so that the problem
 * is neither raised nor cleared.
 */
export async function probeStripeKey({ config, payments }: Shop): Promise<Findings> {
  try {
    if (config.stripe) await payments.checkKey();
    return { stripe_key_refused: null };
  } catch (error) {
    if (!(error instanceof Refusal && error.code === 'not_configured')) return {};
    return {
      stripe_key_refused: 'Nobody can pay. Set STRIPE_SECRET_KEY to a working key, and deploy again.',
    };
  }
}

/**
 * Reports overdue e-mail as a problem only if the mail relay is down or several recipients are affected. One
 * address that the relay refuses is not a fault in the shop.
 */
export async function probeMail(shop: Shop): Promise<Findings> {
  const unsent = shop.config.smtpUrl ? await readUnsentMail(shop) : [];
  const late = unsent.filter(({ postedAt, isHeld }) => !isHeld && shop.now() - postedAt >= MAIL_LATE_AFTER);
  const [first] = late;
  if (!first) return { mail_failing: null };
  const isRelayDown = await shop.checkMail().then(
    () => false,
    () => true,
  );
  const isFailing = isRelayDown || new Set(late.map(({ to }) => to)).size >= IN_A_ROW;
  return {
    mail_failing: isFailing ? `${countOf(late.length, 'e-mail')} could not be sent: ${first.reason}` : null,
  };
}

/**
 * Reports a failed or overdue site build. The problem lasts until the published site is up to date, so merely
 * starting another build does not clear it.
 */
export async function probeBuild(shop: Shop, { problems }: Health): Promise<Findings> {
  if (!shop.config.buildHookUrl) return { build_failing: null };
  const { state } = await readSiteStatus(shop);
  if (state === 'current') return { build_failing: null };
  const detail = BUILD_FAULTS[state];
  return detail && !findProblem(problems, 'build_failing') ? { build_failing: detail } : {};
}
