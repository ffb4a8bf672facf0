import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { asApiError, send } from '../../../client/api.ts';
import { toastError } from '../../../client/toast.ts';
import { formatMoment } from '../../../domain/dates.ts';
import type { SiteStatus } from '../../../domain/publishing/publishing.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { useForm } from '../../use-form.ts';
import { queries } from '../data/queries.ts';
import { useSave } from '../data/use-save.ts';
import { useSettings } from '../parts/admin-context.ts';

const OBSTACLES = {
  no_hook: 'No build hook is set up, so the pages change only with the next deploy.',
  turned_off: 'Automatic rebuilds are off. Press Publish Now when you are done.',
  capped: "This month's automatic rebuilds are used up. Press Publish Now when you are done.",
};

function describe(
  { state, reason, builtAt, obstacle, automaticLeft }: SiteStatus,
  timeZone: string,
): [string, string, string] {
  const soon = `The pages rebuild a few minutes after your last save (${automaticLeft} left this month).`;
  const words: Record<SiteStatus['state'], [tone: string, title: string, detail: string]> = {
    current: ['tone-green', 'Up to date', `Pages built ${formatMoment(builtAt ?? 0, timeZone)}`],
    waiting: ['tone-amber', 'Changes waiting', obstacle ? OBSTACLES[obstacle] : soon],
    building: ['tone-amber', 'Building', 'Shoppers already see the saved stock and prices.'],
    failed: ['tone-red', 'Rebuild failed to start', 'Your saves are safe, and we will try again.'],
    broken: [
      'tone-red',
      'Publishing failed',
      `${reason || "Netlify's deploy log says why."} The shop is as it was, and your saves are safe.`,
    ],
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
  const { data: status, error: loadError } = useQuery(queries.siteStatus);
  const save = useSave();
  const { timeZone } = useSettings();
  const client = useQueryClient();
  // Refetch the settings after each new build, because they say which changes are still unpublished.
  useEffect(() => void client.invalidateQueries(queries.settings), [client, status?.builtAt]);
  const { sending, onSubmit } = useForm(
    async () => {
      await save(
        send(() => admin.publish.$post()),
        (client, reply) => client.setQueryData(queries.siteStatus.queryKey, reply),
      );
    },
    (error) => toastError('Error', error.userMessage),
  );

  const [tone, title, detail] = status
    ? describe(status, timeZone)
    : ['muted', loadError ? 'Status unknown' : 'Checking...', loadError && asApiError(loadError).userMessage];
  const needsAction = tone === 'tone-red' || (status?.state === 'waiting' && status.obstacle !== null);
  return (
    <form className="publish" data-urgent={needsAction} onSubmit={onSubmit}>
      <p role="status">
        <span className="muted">Site:</span> <span className={tone}>{title}</span>
        {detail && <span className="publish__detail muted"> · {detail}</span>}
      </p>
      {status && status.state !== 'current' && (
        <a className="text-button publish__detail" href={adminPaths.changes}>
          See changes
        </a>
      )}
      <button className={needsAction ? 'button button--small' : 'text-button'} aria-disabled={sending}>
        Publish Now
      </button>
    </form>
  );
}
