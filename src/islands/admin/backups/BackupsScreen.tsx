import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { formatMoment } from '../../../domain/dates.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useSave } from '../data/use-save.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useSettings } from '../parts/admin-context.ts';
import { BackupEntry } from './BackupEntry.tsx';

const SHOWN_AT_FIRST = 3;

export default function BackupsScreen(): ReactNode {
  const query = useScreenQuery(queries.backups);
  const save = useSave();
  const client = useQueryClient();
  const { timeZone } = useSettings();
  const [showsAll, setShowsAll] = useState(false);

  // A finished restore can change the warnings shown above every screen, so refetch `queries.today`, which has
  // them.
  const finishedAt = query.data?.lastOutcome?.at;
  useEffect(() => void client.invalidateQueries({ queryKey: queries.today.queryKey }), [client, finishedAt]);

  async function backUp({ id }: { id: string }): Promise<void> {
    await save(send(() => admin.backups.$post({ json: { id } })));
  }

  return (
    <AwaitQuery query={query} what="the backups">
      {({ rows, running, lastOutcome, reconciledAt }) => {
        const isBusy = running !== null && running.failures === 0;
        return (
          <div className="with-aside">
            <div className="stack">
              {running && (
                <Notice tone={isBusy ? 'good' : 'error'}>
                  The {running.isBackup ? 'backup' : 'restore'}{' '}
                  {isBusy
                    ? 'is running. You can leave this page.'
                    : 'has failed so far, and is tried again every few minutes.'}
                </Notice>
              )}
              {!running && lastOutcome && (
                <Notice tone="good">
                  {formatMoment(lastOutcome.at, timeZone)}: {lastOutcome.outcome.join(' ')}
                </Notice>
              )}
              <ul className="entries">
                {rows.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((backup, index) => (
                  <BackupEntry key={backup.id} backup={backup} isLatest={index === 0} isBusy={isBusy} />
                ))}
                {rows.length === 0 && (
                  <li className="muted">There is no backup yet. The first is made within minutes.</li>
                )}
              </ul>
              {!showsAll && rows.length > SHOWN_AT_FIRST && (
                <div>
                  <button className="text-button" type="button" onClick={() => setShowsAll(true)}>
                    Show all {rows.length}
                  </button>
                </div>
              )}
            </div>
            <section className="panel stack">
              <h2 className="label">Every night</h2>
              <p className="small muted">
                The shop is backed up, and checked against Stripe
                {reconciledAt ? `, last on ${formatMoment(reconciledAt, timeZone)}` : ''}. Backups are kept
                for 30 days. They would go with the Netlify site, so download one now and then. The file has
                customers' addresses: keep it private.
              </p>
              <ActionForm action="Back Up Now" disabled={isBusy} submit={backUp} />
            </section>
          </div>
        );
      }}
    </AwaitQuery>
  );
}
