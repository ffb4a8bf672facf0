import './list/product-list.css';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { shopNow } from '../../../client/clock.ts';
import { ShowMore } from '../../../components/controls/ShowMore.tsx';
import { Message } from '../../../components/feedback/Message.tsx';
import { Check } from '../../../components/forms/Check.tsx';
import type { Clock } from '../../../domain/catalogue/editing/bulk-edit.ts';
import type { Collection } from '../../../domain/showcase/collections.ts';
import type { ProductRow } from '../../../server/admin/product-list.ts';
import { usePaging } from '../../use-paging.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { useScreen } from '../navigation/use-screen.ts';
import { useSettings } from '../parts/admin-context.ts';
import { ACTIONS, type BulkAction } from './bulk/actions.ts';
import { BulkPanel } from './bulk/BulkPanel.tsx';
import { LastChange } from './bulk/LastChange.tsx';
import { useLastChange, type BulkChange } from './bulk/use-last-change.ts';
import { ProductFilters, useFiltered } from './list/ProductFilters.tsx';
import { ProductRows } from './list/ProductRows.tsx';

const ROWS_SHOWN = 50;

export default function ProductList(): ReactNode {
  const query = useScreenQuery(queries.products);
  const collections = useScreenQuery(queries.showcase).data?.collections;
  return (
    <AwaitQuery query={query} what="products">
      {({ rows }) => <List rows={rows} collections={collections ?? []} />}
    </AwaitQuery>
  );
}

function List({ rows, collections }: { rows: ProductRow[]; collections: Collection[] }): ReactNode {
  const clock: Clock = { now: shopNow(), timeZone: useSettings().timeZone };
  const { found, groups } = useFiltered(rows, collections, clock);
  const { shown, showMore } = usePaging(found, ROWS_SHOWN, useScreen().search);
  const [ticked, setTicked] = useState<ReadonlySet<number>>(new Set());
  /** The bulk action that is being previewed, and the products that were selected when it was chosen. */
  const [open, setOpen] = useState<{ action: BulkAction; ids: Set<number> } | null>(null);
  const [lastChange, setLastChange] = useLastChange();
  const bar = useRef<HTMLDivElement>(null);
  // A ticked product that the filters leave out does not count as selected, so no bulk action changes it unseen.
  const selected = found.map(({ entry }) => entry.id).filter((id) => ticked.has(id));

  function tick(ids: number[], isTicked: boolean): void {
    setTicked(new Set(isTicked ? [...ticked, ...ids] : [...ticked].filter((id) => !ids.includes(id))));
  }

  function cancel(): void {
    flushSync(() => setOpen(null));
    bar.current?.querySelector('input')?.focus();
  }

  function finish(change: BulkChange): void {
    setLastChange(change);
    setTicked(new Set());
    setOpen(null);
  }

  if (open) {
    const products = rows.filter(({ entry }) => open.ids.has(entry.id)).reverse();
    return (
      <BulkPanel
        action={open.action}
        {...{ products, collections, clock }}
        onDone={finish}
        onCancel={cancel}
      />
    );
  }
  return (
    <div className="stack">
      <ProductFilters groups={groups} />
      <LastChange change={lastChange} onChange={setLastChange} />
      {found.length === 0 ? (
        <Message title={rows.length === 0 ? 'No products yet' : 'No products found'} />
      ) : (
        <div>
          <div className="selection" ref={bar}>
            <Check
              checked={selected.length === found.length}
              onChange={(isTicked) => setTicked(new Set(isTicked ? found.map(({ entry }) => entry.id) : []))}
            >
              Select all {found.length}
            </Check>
            <span className="small muted figure" role="status">
              {selected.length > 0 && `${selected.length} selected`}
            </span>
            <div className="selection__actions" role="group" aria-label="Change the selected products">
              {ACTIONS.map((action) => (
                <button
                  className="button button--small button--outline"
                  type="button"
                  key={action.label}
                  disabled={selected.length === 0}
                  onClick={() => setOpen({ action, ids: new Set(selected) })}
                >
                  {action.label}
                </button>
              ))}
            </div>
          </div>
          <ProductRows rows={shown} clock={clock} ticked={ticked} onTick={tick} />
        </div>
      )}
      <ShowMore onClick={showMore} />
    </div>
  );
}
