import { useEffect, type ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { read, send } from '../../../client/api.ts';
import { toastError } from '../../../client/toast.ts';
import { formatMoment } from '../../../domain/dates.ts';
import type { SiteStatus } from '../../../domain/publishing/publishing.ts';
import { useForm } from '../../use-form.ts';
import { useLoaded } from '../../use-loaded.ts';
import { useSettings } from '../parts/office.ts';
import { $saves } from '../parts/pages-changed.ts';

const loadStatus = (): Promise<SiteStatus> => read(() => admin.publish.$get());

const OBSTACLES = {
  no_hook: 'No build hook is set up, so the pages change only with the next deploy.',
  turned_off: 'Automatic rebuilds are off. Press Publish Now when you are done.',
  capped: "This month's automatic rebuilds are used up. Press Publish Now when you are done.",
};

function describe(
  { state, builtAt, obstacle, automaticLeft }: SiteStatus,
  timeZone: string,
): [string, string, string] {
  const soon = `The pages rebuild a few minutes after your last save (${automaticLeft} left this month).`;
  const words: Record<SiteStatus['state'], [tone: string, title: string, detail: string]> = {
    current: ['tone-green', 'Up to date', `Pages built ${formatMoment(builtAt ?? 0, timeZone)}`],
    waiting: ['tone-amber', 'Changes waiting', obstacle ? OBSTACLES[obstacle] : soon],
    building: ['tone-amber', 'Building', 'Shoppers already see the saved stock.'],
    failed: ['tone-red', 'Rebuild failed to start', 'Your saves are safe, and we will try again.'],
    overdue: [
      'tone-red',
      'Rebuild overdue',
      "It may have failed: see Netlify's deploy log. The old pages are still up.",
    ],
    unknown: ['muted', 'Status unknown', 'The published site did not say what it was built from.'],
  };
  return words[state];
}

export function PublishBar(): ReactNode {
  const { data: status, error: unread, set, reload } = useLoaded(loadStatus);
  const { timeZone } = useSettings();
  const { sending, onSubmit } = useForm(
    async () => set(await send(() => admin.publish.$post())),
    (error) => toastError('Error', error.sentence),
  );

  const interval = pollingInterval(status);
  useEffect(() => $saves.listen(reload), [reload]);
  useEffect(() => {
    const polling = setInterval(() => document.hidden || reload(), interval);
    return () => clearInterval(polling);
  }, [interval, reload]);

  const [tone, title, detail] = status
    ? describe(status, timeZone)
    : ['muted', unread ? 'Status unknown' : 'Checking...', unread?.sentence];
  const needsSomeone = tone === 'tone-red' || (status?.state === 'waiting' && status.obstacle !== null);
  return (
    <form className="publish" data-urgent={needsSomeone} onSubmit={onSubmit}>
      <p role="status">
        <span className="muted">Site:</span> <span className={tone}>{title}</span>
        {detail && <span className="publish__detail muted"> · {detail}</span>}
      </p>
      <button className={needsSomeone ? 'button button--small' : 'text-button'} aria-disabled={sending}>
        Publish Now
      </button>
    </form>
  );
}

/** Each look is a function call, so a site that is up to date is looked at seldom: only a timed sale or a colleague changes that. */
function pollingInterval(status: SiteStatus | null): number {
  if (status?.state === 'current') return 300_000;
  return status?.state === 'building' ? 3000 : 30_000;
}
