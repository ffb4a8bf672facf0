import './reports.css';
import type { ReactNode } from 'react';
import { shopNow } from '../../../client/clock.ts';
import { ShowMore } from '../../../components/controls/ShowMore.tsx';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { Field } from '../../../components/forms/Field.tsx';
import { Sums } from '../../../components/orders/Sums.tsx';
import { dayOf, formatDay } from '../../../domain/dates.ts';
import { type Cents, formatMoney } from '../../../domain/money.ts';
import { PAYMENT_NAMES } from '../../../domain/orders/payments.ts';
import { presetRanges } from '../../../domain/reports/periods.ts';
import type { Range } from '../../../domain/reports/report.ts';
import { isSame } from '../../../domain/same.ts';
import { countOf } from '../../../domain/words.ts';
import type { Report } from '../../../server/reports/report.ts';
import { useForm } from '../../use-form.ts';
import { usePaging } from '../../use-paging.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { useFilters } from '../navigation/use-screen.ts';
import { Table } from '../parts/Table.tsx';
import { useSettings } from '../parts/admin-context.ts';
import { ItemReport } from './ItemReport.tsx';
import { ReportPart } from './ReportPart.tsx';
import { SalesChart } from './SalesChart.tsx';
import { SourceReport } from './SourceReport.tsx';

export default function ReportScreen(): ReactNode {
  const { filter } = useFilters();
  const usual = presetRanges(dayOf(shopNow(), useSettings().timeZone));
  const range = {
    from: filter('from') || usual['This month'].from,
    to: filter('to') || usual['This month'].to,
  };
  const query = useScreenQuery(queries.report(range, 'sources'));

  return (
    <div className="stack stack--loose">
      <RangeForm range={range} usual={usual} />
      <AwaitQuery query={query} what="the report">
        {(report) => (
          <>
            <Caveats report={report} />
            <Sales report={report} />
            {report.sources && <SourceReport sources={report.sources} />}
            <GiftCards report={report} />
            <Tax report={report} />
            <ItemReport report={report} />
          </>
        )}
      </AwaitQuery>
    </div>
  );
}

function RangeForm({ range, usual }: { range: Range; usual: Record<string, Range> }): ReactNode {
  const { addressWith, setFilters } = useFilters();
  const { field, onSubmit } = useForm(async ({ value }) =>
    setFilters({ from: value('from'), to: value('to') }),
  );
  return (
    <div className="report-range">
      <form key={range.from + range.to} onSubmit={onSubmit}>
        <Field {...field('from', 'From')} type="date" required defaultValue={range.from} />
        <Field {...field('to', 'To')} type="date" required defaultValue={range.to} />
        <button className="button button--small">Show</button>
      </form>
      <div className="row">
        {Object.entries(usual).map(([name, days]) => (
          <a
            className="text-button"
            key={name}
            href={addressWith({ ...days })}
            aria-current={isSame(days, range)}
          >
            {name}
          </a>
        ))}
      </div>
    </div>
  );
}

function Caveats({ report: { unread, testOrders, feesUnknown } }: { report: Report }): ReactNode {
  const caveats = [
    unread.length > 0 && `Left out, because they could not be read: ${unread.join(', ')}.`,
    testOrders > 0 && `Includes ${countOf(testOrders, 'test order')}, for which no money moved.`,
    feesUnknown > 0 &&
      `Stripe has not told us its fee for ${countOf(feesUnknown, 'order')} yet. Look again in a few minutes.`,
  ];
  return <Notice>{caveats.filter(Boolean).join(' ')}</Notice>;
}

function Sales({ report }: { report: Report }): ReactNode {
  const { gross, discounts, shipping, tax, paid, refunds, chargebacks, net, fees } = report;
  const mispaid = paid - (gross - discounts + shipping + tax);
  const rows: [label: string, amount: Cents, isShown?: boolean][] = [
    ['Gross sales', gross],
    ['Discounts', -discounts],
    ['Shipping', shipping],
    ['Tax', tax],
    ['Paid over or short', mispaid, mispaid !== 0],
    [`Paid, in ${countOf(report.orders, 'order')}`, paid],
    ['Refunds', -refunds],
    ['Chargebacks', -chargebacks, chargebacks > 0],
    ['Net', net],
    ["Stripe's fees", -fees],
    ['Net after fees', net - fees],
  ];
  return (
    <ReportPart
      title="Sales"
      report={report}
      files={{ days: 'Days as CSV', payments: 'Payments as CSV', lines: 'Order lines as CSV' }}
    >
      <div className="with-aside">
        <SalesChart report={report} />
        <div className="stack">
          <dl className="sums">
            {rows.map(
              ([label, amount, isShown = true]) =>
                isShown && (
                  <div key={label} data-subtotal={/^(Paid,|Net)/.test(label)}>
                    <dt>{label}</dt>
                    <dd>{formatMoney(amount)}</dd>
                  </div>
                ),
            )}
          </dl>
        </div>
      </div>
      {report.payments.some(({ paidBy }) => paidBy !== 'card') && (
        <Table
          label="By means of payment"
          rows={report.payments}
          columns={{
            'Paid by': ({ paidBy }) => (paidBy === 'card' ? 'Card, as in Stripe' : PAYMENT_NAMES[paidBy]),
            Paid: (each) => formatMoney(each.paid),
            Repaid: (each) => formatMoney(each.refunds + each.chargebacks),
            Net: (each) => formatMoney(each.net),
          }}
        />
      )}
      {report.days.length > 0 && (
        <details className="disclosure">
          <summary>Day by day</summary>
          <Table
            label="Sales by day"
            rows={report.days}
            columns={{
              Day: ({ day }) => <span className="figure">{formatDay(day)}</span>,
              Orders: (day) => day.orders,
              Paid: (day) => formatMoney(day.paid),
              Repaid: (day) => formatMoney(day.refunds + day.chargebacks),
              Net: (day) => formatMoney(day.net),
              Fees: (day) => formatMoney(day.fees),
            }}
          />
        </details>
      )}
    </ReportPart>
  );
}

function GiftCards({ report: { giftCards } }: { report: Report }): ReactNode {
  if (Object.values(giftCards).every((amount) => amount === 0)) return null;
  const rows: [string, Cents][] = [
    ['Owed at the start', giftCards.owedBefore],
    ['Sold', giftCards.sold],
    ['Issued, imported or given as credit', giftCards.issued],
    ['Spent', -giftCards.spent],
    ['Put back by refunds', giftCards.refunded],
    ['Adjusted or voided', giftCards.adjusted],
    ['Still owed at the end', giftCards.owed],
  ];
  return (
    <section className="stack">
      <h2 className="label">Gift cards</h2>
      <div className="with-aside">
        <p className="small muted">
          Selling a card is not a sale, but money that you owe. It counts in the sales above once it is spent.
        </p>
        <Sums rows={rows.map(([label, amount]) => [label, formatMoney(amount)])} />
      </div>
    </section>
  );
}

function Tax({ report }: { report: Report }): ReactNode {
  const rows = report.states.toSorted((a, b) => b.collected - a.collected || b.sales - a.sales);
  const { shown, showMore } = usePaging(rows, 12, '');
  if (rows.length === 0) return null;
  return (
    <ReportPart title="Tax by state" report={report} files={{ states: 'States as CSV' }}>
      <Table
        label="Tax by state"
        rows={shown}
        columns={{
          State: ({ state }) => state || 'No address',
          Orders: ({ orders }) => orders,
          'Net without tax': ({ sales }) => formatMoney(sales),
          'Tax collected': ({ collected }) => formatMoney(collected),
          'Tax repaid': ({ repaid }) => formatMoney(repaid),
        }}
      />
      <ShowMore onClick={showMore} />
    </ReportPart>
  );
}
