import type { ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { Field } from '../../../components/forms/Field.tsx';
import { describeOptions } from '../../../domain/catalogue/product.ts';
import { formatDayAndTime, formatMoment } from '../../../domain/dates.ts';
import { MAX_EARLY_MINUTES } from '../../../domain/drops/drops.ts';
import { pick } from '../../../domain/pick.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { countOf } from '../../../domain/words.ts';
import type { PlanChange, UpcomingDrop } from '../../../server/drops/plans.ts';
import { queries } from '../data/queries.ts';
import { useSave } from '../data/use-save.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useSettings } from '../parts/admin-context.ts';
import { Table } from '../parts/Table.tsx';
import { AnnouncementForm } from './AnnouncementForm.tsx';

interface Props {
  drop: UpcomingDrop;
  subscribers: number;
}

export function DropPanel({ drop, subscribers }: Props): ReactNode {
  const { timeZone } = useSettings();
  const saveChange = useSave();
  const {
    opensAt,
    products,
    earlyMinutes,
    earlyLink,
    announcement,
    mailStartsAt,
    told,
    recipients,
    unpublished,
  } = drop;

  async function save(change: Omit<PlanChange, 'was'>, message: string): Promise<void> {
    const shown = announcement && pick(announcement, ['text', 'withEarlyLink', 'subject', 'picture']);
    const json = { ...change, was: 'announcement' in change ? { announcement: shown } : { earlyMinutes } };
    await saveChange(
      send(() => admin.drops[':opensAt'].$patch({ param: { opensAt: String(opensAt) }, json })),
      (client, drops) => client.setQueryData(queries.drops.queryKey, drops),
    );
    toast(message);
  }

  return (
    <section className="panel stack">
      <h2 className="line__name">{formatDayAndTime(opensAt, timeZone)}</h2>
      <div className="halves">
        <div className="stack">
          <Table
            label="People waiting"
            rows={products}
            columns={{
              Product: ({ id, name, sizes }) => (
                <>
                  <a href={adminPaths.product(id)}>{name}</a>
                  <p className="muted">{describeWanted(sizes)}</p>
                </>
              ),
              Waiting: ({ waiting }) => waiting,
            }}
          />
          <ActionForm
            action="Save Early Access"
            quiet
            saved={countOf(earlyMinutes, 'minute')}
            submit={({ value }) =>
              save({ earlyMinutes: Number(value('earlyMinutes')) }, 'Early access saved')
            }
          >
            {({ field }) => (
              <Field
                {...field('earlyMinutes', 'Minutes of early access')}
                type="number"
                min={0}
                max={MAX_EARLY_MINUTES}
                defaultValue={earlyMinutes}
              />
            )}
          </ActionForm>
          {earlyLink && (
            <Field
              label="Early link, for anyone who has it"
              readOnly
              value={earlyLink}
              onFocus={({ target }) => target.select()}
            />
          )}
        </div>

        <div className="stack">
          <AnnouncementForm
            drop={drop}
            subscribers={subscribers}
            save={(words) => save({ announcement: words }, 'The announcement is set')}
          />
          <p className="small muted" role="status">
            {announcement ? 'The list, and those who asked, are' : 'Those who asked are'} mailed once each,
            from {formatMoment(mailStartsAt, timeZone)}.
            {told > 0 && ` So far: ${told.toLocaleString('en-US')} of ${recipients.toLocaleString('en-US')}.`}
          </p>
          <Notice>
            {unpublished.length > 0 &&
              `No mail about ${unpublished.join(', ')} goes out until its page is published. Press Publish Now.`}
          </Notice>
          {announcement && (
            <ActionForm
              action="Call It Off"
              quiet
              submit={() => save({ announcement: null }, 'The announcement is off')}
            />
          )}
        </div>
      </div>
    </section>
  );
}

function describeWanted(sizes: UpcomingDrop['products'][number]['sizes']): string {
  return sizes
    .filter((size) => size.waiting > 0 && describeOptions(size))
    .map((size) => `${describeOptions(size)}: ${size.waiting}`)
    .join(', ');
}
