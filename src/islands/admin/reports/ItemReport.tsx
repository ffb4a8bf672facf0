import { type ReactNode, useState } from 'react';
import { ShowMore } from '../../../components/controls/ShowMore.tsx';
import { describeOptions } from '../../../domain/catalogue/product.ts';
import { ONE_SIZE } from '../../../domain/catalogue/sizes.ts';
import { formatMoney, sum } from '../../../domain/money.ts';
import { byColor } from '../../../domain/stock/shelf-counts.ts';
import type { Report, ReportedItem } from '../../../server/reports/report.ts';
import { usePaging } from '../../use-paging.ts';
import { Table } from '../parts/Table.tsx';
import { ReportPart } from './ReportPart.tsx';

const PAGE_SIZE = 20;

interface Row extends Pick<ReportedItem, 'productId' | 'sold' | 'returned' | 'left' | 'waiting' | 'gross'> {
  name: string;
  /** The product's variants, or null if this row is itself a variant. */
  sizes: ReportedItem[] | null;
}

/** A table of sales by product, best sellers first. Each product's row expands into its variants. */
export function ItemReport({ report }: { report: Report }): ReactNode {
  const [opened, setOpened] = useState<number[]>([]);
  const { shown, showMore } = usePaging(productsIn(report), PAGE_SIZE, '');
  const rows = shown.flatMap((product): Row[] => {
    const sizes = opened.includes(product.productId) ? (product.sizes ?? []) : [];
    return [
      product,
      ...sizes.map((size) => ({ ...size, name: describeOptions(size) || ONE_SIZE, sizes: null })),
    ];
  });

  function nameOf({ productId, name, sizes }: Row): ReactNode {
    if (!sizes) return <span className="report-size">{name}</span>;
    const isOpen = opened.includes(productId);
    return (
      <button
        className="report-product"
        type="button"
        aria-expanded={isOpen}
        onClick={() => setOpened(isOpen ? opened.filter((id) => id !== productId) : [...opened, productId])}
      >
        {name}
      </button>
    );
  }

  return (
    <ReportPart title="By product and size" report={report} files={{ items: 'Sizes as CSV' }}>
      <Table
        label="Sales by product and size"
        rows={rows}
        columns={{
          Product: nameOf,
          Sold: ({ sold }) => sold,
          Back: ({ returned }) => returned,
          Left: ({ left }) => left,
          Waiting: ({ waiting }) => waiting,
          Gross: ({ gross }) => formatMoney(gross),
        }}
      />
      <ShowMore onClick={showMore} />
      <p className="small muted">
        Back is what was cancelled, refunded or returned. Left and Waiting are as of now, whatever the days.
      </p>
    </ReportPart>
  );
}

function productsIn({ items, drops }: Report): Row[] {
  return [...Map.groupBy(items, ({ productId }) => productId)]
    .map(([productId, sizes]) => {
      const total = (name: 'sold' | 'returned' | 'left' | 'waiting' | 'gross'): number =>
        sum(sizes.map((size) => size[name]));
      const forDrop = drops.find((drop) => drop.productId === productId)?.waiting ?? 0;
      return {
        productId,
        name: sizes[0]?.name ?? '',
        sizes: byColor(sizes),
        sold: total('sold'),
        returned: total('returned'),
        left: total('left'),
        waiting: total('waiting') + forDrop,
        gross: total('gross'),
      };
    })
    .sort((a, b) => b.sold - a.sold || b.waiting - a.waiting);
}
