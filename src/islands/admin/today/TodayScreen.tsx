import type { ReactNode } from 'react';
import { describeItem } from '../../../domain/catalogue/product.ts';
import { addDays, type Day } from '../../../domain/dates.ts';
import { formatMoney } from '../../../domain/money.ts';
import { NO_FIGURES } from '../../../domain/reports/report.ts';
import type { Settings } from '../../../domain/settings.schema.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { countOf } from '../../../domain/words.ts';
import type { Today } from '../../../server/admin/today.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { Figures, type Figure } from '../parts/Figures.tsx';
import { useAdmin } from '../parts/admin-context.ts';
import { Table } from '../parts/Table.tsx';
import { SalesChart } from '../reports/SalesChart.tsx';
import { Checklist } from './Checklist.tsx';

const DAYS_CHARTED = 30;

export default function TodayScreen(): ReactNode {
  const { today, actor, settings } = useAdmin();
  const isOwner = actor.role === 'owner';
  if (actor.role === 'support')
    return (
      <AwaitQuery query={today} what="today's work">
        {(work) => <Figures figures={officeWork(work, { bulk: null })} />}
      </AwaitQuery>
    );
  return (
    <AwaitQuery query={today} what="today's work">
      {(work) => (
        <div className="stack stack--loose">
          <Figures figures={[...packersWork(work), ...(isOwner ? officeWork(work, settings) : [])]} />
          {isOwner && <Checklist />}
          <div className="halves">
            <LowSizes lowSizes={work.lowSizes} />
            {isOwner && <RecentSales day={work.day} />}
          </div>
        </div>
      )}
    </AwaitQuery>
  );
}

const toneOf = (count: number, tone: string): string => (count > 0 ? tone : 'muted');

function packersWork({ toShip, overdue }: Today): Figure[] {
  return [
    {
      label: 'To ship',
      figure: toShip,
      detail: 'paid and waiting',
      href: `${adminPaths.orders}?filter=open`,
      tone: toneOf(toShip, ''),
    },
    {
      label: 'Overdue',
      figure: overdue,
      detail: 'past their ship-by day',
      href: `${adminPaths.orders}?filter=overdue`,
      tone: toneOf(overdue, 'tone-amber'),
    },
  ];
}

function officeWork(
  { attention, returns, quotes, messages, unsentMail, failedEvents }: Today,
  { bulk }: Pick<Settings, 'bulk'>,
): Figure[] {
  const figures = [
    {
      label: 'Needs attention',
      figure: attention,
      detail: 'flagged or disputed',
      href: `${adminPaths.orders}?filter=attention`,
      tone: toneOf(attention, 'tone-red'),
    },
    {
      label: 'Returns',
      figure: returns,
      detail: 'to answer',
      href: `${adminPaths.orders}?filter=returns`,
      tone: toneOf(returns, ''),
    },
    {
      label: 'Quotes',
      figure: quotes,
      detail: 'to answer',
      href: adminPaths.quotes,
      tone: toneOf(quotes, ''),
    },
    {
      label: 'Messages',
      figure: messages,
      detail: 'to deal with',
      href: adminPaths.inbox,
      tone: toneOf(messages, ''),
    },
  ].filter(({ href, figure }) => href !== adminPaths.quotes || bulk || figure > 0);
  const unsent = {
    label: 'Mail',
    figure: unsentMail,
    detail: 'could not be sent',
    href: adminPaths.inbox,
    tone: 'tone-red',
  };
  const failed = {
    label: 'Webhook',
    figure: failedEvents,
    detail: 'not accepted, and being retried',
    href: adminPaths.settingsTab('Connections'),
    tone: 'tone-red',
  };
  return [...figures, ...[unsent, failed].filter(({ figure }) => figure > 0)];
}

function LowSizes({ lowSizes: { count, first } }: Pick<Today, 'lowSizes'>): ReactNode {
  return (
    <section className="stack">
      <div className="row row--apart">
        <h2 className="label">Sizes running out</h2>
        <a className="text-button" href={`${adminPaths.inventory}?low=1`}>
          See all {count}
        </a>
      </div>
      {count === 0 ? (
        <p className="muted">None.</p>
      ) : (
        <Table
          label="Sizes running out"
          rows={first}
          columns={{
            Item: (size) => <a href={adminPaths.stock(size.productId, size.sku)}>{describeItem(size)}</a>,
            'For sale': ({ left }) => <span className={left === 0 ? 'tone-red' : 'tone-amber'}>{left}</span>,
            Waiting: ({ waiting }) => waiting || '',
          }}
        />
      )}
    </section>
  );
}

function RecentSales({ day }: { day: Day }): ReactNode {
  const from = addDays(day, 1 - DAYS_CHARTED);
  const query = useScreenQuery(queries.report({ from, to: day }));
  return (
    <section className="stack">
      <div className="row row--apart">
        <h2 className="label">Net sales</h2>
        <a className="text-button" href={`${adminPaths.reports}?from=${from}&to=${day}`}>
          See the report
        </a>
      </div>
      <AwaitQuery query={query} what="the sales">
        {(report) => {
          const { net, orders } = report.days.find((each) => each.day === day) ?? NO_FIGURES;
          return (
            <>
              <Figures
                figures={[
                  { label: 'Today', figure: formatMoney(net), detail: countOf(orders, 'order') },
                  {
                    label: `${DAYS_CHARTED} days`,
                    figure: formatMoney(report.net),
                    detail: countOf(report.orders, 'order'),
                  },
                ]}
              />
              <SalesChart report={report} />
            </>
          );
        }}
      </AwaitQuery>
    </section>
  );
}
