import type { ReactNode } from 'react';
import { Pager } from '../../../components/controls/Pager.tsx';
import { ShowMore } from '../../../components/controls/ShowMore.tsx';
import { SelectField } from '../../../components/forms/Field.tsx';
import { describeOptions } from '../../../domain/catalogue/product.ts';
import { ONE_SIZE } from '../../../domain/catalogue/sizes.ts';
import type { ShelfCount } from '../../../domain/stock/shelf-counts.ts';
import { usePaging } from '../../use-paging.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { useFilters, usePageStarts } from '../navigation/use-screen.ts';
import { WhenAndWho } from '../parts/History.tsx';
import { Table } from '../parts/Table.tsx';

const PAGE_SIZE = 30;

export function VariantHistory({ variants }: { variants: ShelfCount[] }): ReactNode {
  const { filter, setFilters } = useFilters();
  const [starts, setStarts] = usePageStarts();
  const variant = variants.find(({ sku }) => sku === filter('sku')) ?? variants[0];
  const before = starts.at(-1)?.toString();

  return (
    <section className="stack">
      <SelectField
        label="History of"
        value={variant?.sku}
        onChange={({ target }) => setFilters({ sku: target.value, page: '' })}
      >
        {variants.map((each) => (
          <option key={each.sku} value={each.sku}>
            {describeOptions(each) || ONE_SIZE} ({each.sku})
          </option>
        ))}
      </SelectField>
      {variant && (
        <Changes key={`${variant.sku} ${before}`} sku={variant.sku} starts={starts} onPage={setStarts} />
      )}
    </section>
  );
}

function Changes({
  sku,
  starts,
  onPage,
}: {
  sku: string;
  starts: number[];
  onPage(starts: number[]): void;
}): ReactNode {
  const before = starts.at(-1)?.toString();
  const query = useScreenQuery(queries.stockHistory({ sku, before }));
  const { shown, showMore } = usePaging(query.data?.changes ?? [], PAGE_SIZE, '');

  return (
    <AwaitQuery query={query} what="the history">
      {({ next, opening }) => (
        <>
          {shown.length > 0 && (
            <Table
              label="History"
              rows={shown}
              columns={{
                What: ({ why, at, by, lacking }) => (
                  <>
                    <p className="text">{why}</p>
                    {lacking && <p className="tone-amber">Orders then lacked {lacking}</p>}
                    <WhenAndWho at={at} by={by} />
                  </>
                ),
                Change: ({ change }) => (change < 0 ? `−${-change}` : `+${change}`),
                'For sale': ({ left }) => left,
              }}
            />
          )}
          <ShowMore onClick={showMore} />
          {!showMore && opening !== null && (
            <p className="small muted">Its history begins with {opening} for sale.</p>
          )}
          <Pager starts={starts} next={next} onChange={onPage} />
        </>
      )}
    </AwaitQuery>
  );
}
