import './chart.css';
import { type ReactNode, useState } from 'react';
import { formatDay } from '../../../domain/dates.ts';
import { formatMoney } from '../../../domain/money.ts';
import { barsOf } from '../../../domain/reports/periods.ts';
import type { Report } from '../../../server/reports/report.ts';

const HEIGHT = 100;
/** The chart is at least this many bars wide, so that a short range does not draw very wide bars. */
const FEWEST_SLOTS = 7;

/**
 * A bar chart of net sales over the report's range. A period with more refunds than sales hangs below the
 * axis.
 */
export function SalesChart({ report }: { report: Report }): ReactNode {
  const [pointedAt, setPointedAt] = useState<string | null>(null);
  const bars = barsOf(report, report.days);
  const [best] = bars.toSorted((a, b) => b.net - a.net);
  if (!best || report.days.length === 0) return <p className="muted">No sales in these days.</p>;

  const top = Math.max(best.net, 0);
  const scale = HEIGHT / Math.max(1, top - Math.min(0, ...bars.map(({ net }) => net)));
  const slot = 100 / Math.max(bars.length, FEWEST_SLOTS);
  const pointed = bars.find(({ period }) => period === pointedAt);
  const highlighted = pointed ?? best;
  const summary = `${pointed ? '' : 'Best: '}${labelOf(highlighted.period)}, ${formatMoney(highlighted.net)}`;

  return (
    <figure className="chart small">
      <figcaption>{summary}</figcaption>
      <svg
        viewBox={`0 0 100 ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label="Net sales over time"
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointedAt(null)}
      >
        {bars.map(({ period, net }, index) => (
          <g
            key={period}
            data-highlighted={period === highlighted.period}
            onPointerEnter={() => setPointedAt(period)}
          >
            <rect className="chart__reach" x={index * slot} width={slot} height={HEIGHT} />
            <rect
              className={net < 0 ? 'chart__loss' : 'chart__gain'}
              x={(index + 0.1) * slot}
              y={(top - Math.max(net, 0)) * scale}
              width={slot * 0.8}
              height={Math.abs(net) * scale}
            />
          </g>
        ))}
        <line x2={100} y1={top * scale} y2={top * scale} />
      </svg>
      <p className="row row--apart muted">
        <span>{labelOf(bars[0]?.period ?? '')}</span>
        {bars.length >= FEWEST_SLOTS && <span>{labelOf(bars.at(-1)?.period ?? '')}</span>}
      </p>
    </figure>
  );
}

/** Formats a period, which is a day ("2026-03-09") or a month ("2026-03"). */
function labelOf(period: string): string {
  return period.length > 7 ? formatDay(period) : formatDay(`${period}-01`).replace(' 1,', '');
}
