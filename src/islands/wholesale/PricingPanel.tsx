import type { ReactNode } from 'react';
import { Notice } from '../../components/feedback/Notice.tsx';
import { Sums } from '../../components/orders/Sums.tsx';
import { describeItem, type Options } from '../../domain/catalogue/product.ts';
import { formatMoney } from '../../domain/money.ts';
import { type PricedLine, totalsRows, unitCount } from '../../domain/pricing/pricing.ts';
import { type BulkRules, listTerms, nextTier, priceBulk } from '../../domain/wholesale/bulk.ts';
import { countOf } from '../../domain/words.ts';

interface Props {
  lines: (PricedLine & Options & { name: string })[];
  rules: BulkRules;
}

function nextStep(units: number, rules: BulkRules): string {
  const next = nextTier(units, rules);
  if (!next) return 'You have our best price';
  return `Add ${countOf(next.from - units, 'more item')} for ${next.percentOff}% off${next.freeShipping ? ' and free shipping' : ''}`;
}

export function PricingPanel({ lines, withdrawn, rules }: Props & { withdrawn: string[] }): ReactNode {
  const units = unitCount(lines);
  const terms = listTerms(lines, rules);
  const totals = priceBulk(lines, terms);
  const byColor = [...Map.groupBy(lines, (line) => describeItem({ ...line, size: null }))];
  return (
    <section className="bulk__panel panel stack" id="pricing" aria-label="Pricing">
      <div className="row row--apart">
        <h2 className="label">Pricing · {countOf(units, 'item')}</h2>
        {terms.discountPercent > 0 && <span className="badge tone-green">{terms.discountPercent}% off</span>}
      </div>
      <Notice>{withdrawn.length > 0 && `No longer offered, and left out: ${withdrawn.join(', ')}.`}</Notice>
      {units > 0 && (
        <>
          <ul className="stack small">
            {byColor.map(([name, own]) => (
              <li key={name}>
                <Sums rows={[[name, unitCount(own)]]} />
                <p className="muted">
                  {own.flatMap(({ size, quantity }) => (size ? `${size} × ${quantity}` : [])).join(', ')}
                </p>
              </li>
            ))}
          </ul>
          <Sums rows={totalsRows(totals)} total={formatMoney(totals.total)} />
        </>
      )}
      {totals.discount > 0 && <p>You save {formatMoney(totals.discount)}</p>}
      {units < rules.minimum && (
        <p className="small muted">Minimum {rules.minimum} items required for bulk pricing</p>
      )}
      <p className="bulk__next" role="status">
        {nextStep(units, rules)}
      </p>
      {units >= rules.minimum && (
        <a className="button button--outline" href="#business">
          Continue
        </a>
      )}
    </section>
  );
}

export function PricingBar({ lines, rules }: Props): ReactNode {
  const units = unitCount(lines);
  const terms = listTerms(lines, rules);
  const { total, discount } = priceBulk(lines, terms);
  return (
    <div className="bulk__bar">
      <p>
        <strong>
          {countOf(units, 'item')} · {formatMoney(total)}
        </strong>
        {discount > 0 && ` · ${terms.discountPercent}% off, saving ${formatMoney(discount)}`}
        <br />
        <span className="bulk__next">{nextStep(units, rules)}</span>
      </p>
      <a className="button button--small" href="#pricing">
        Review
      </a>
    </div>
  );
}
