import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Picture } from '../../../../components/catalogue/Picture.tsx';
import { saleStateOf, type Clock } from '../../../../domain/catalogue/editing/bulk-edit.ts';
import { adminPaths } from '../../../../domain/staff/admin-paths.ts';
import type { ProductRow } from '../../../../server/admin/product-list.ts';
import { priceRange } from './price-range.ts';
import { STATES } from './product-states.ts';

interface Props {
  rows: readonly ProductRow[];
  clock: Clock;
  ticked: ReadonlySet<number>;
  onTick(ids: number[], isTicked: boolean): void;
}

/** The rows of the product list. The arrow keys move between their checkboxes, and Shift-click selects a range. */
export function ProductRows({ rows, clock, ticked, onTick }: Props): ReactNode {
  const lastTicked = useRef<number>(null);

  function tick(id: number, isTicked: boolean, isRun: boolean): void {
    const ids = rows.map(({ entry }) => entry.id);
    const [here, last] = [ids.indexOf(id), ids.indexOf(lastTicked.current ?? id)];
    onTick(isRun && last >= 0 ? ids.slice(Math.min(here, last), Math.max(here, last) + 1) : [id], isTicked);
    lastTicked.current = id;
  }

  return (
    <ul aria-label="Products">
      {rows.map((row) => (
        <li className="product-row" key={row.entry.id}>
          <label className="check">
            <input
              type="checkbox"
              aria-label={`Select ${row.entry.name}`}
              checked={ticked.has(row.entry.id)}
              onKeyDown={moveFocus}
              onChange={({ target, nativeEvent }) =>
                tick(row.entry.id, target.checked, nativeEvent instanceof MouseEvent && nativeEvent.shiftKey)
              }
            />
          </label>
          <RowLink row={row} clock={clock} />
        </li>
      ))}
    </ul>
  );
}

function moveFocus(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  event.preventDefault();
  const row = event.currentTarget.closest('li');
  (event.key === 'ArrowDown' ? row?.nextElementSibling : row?.previousElementSibling)
    ?.querySelector('input')
    ?.focus();
}

function RowLink({ row, clock }: { row: ProductRow; clock: Clock }): ReactNode {
  const { entry, picture, units } = row;
  const isOnSale = saleStateOf(entry, clock) === 'running';
  return (
    <a href={adminPaths.product(entry.id)}>
      <Picture source={picture} alt="" sizes="48px" />
      <strong className="product-row__name">{entry.name}</strong>
      <span className="product-row__category small muted">{entry.category}</span>
      <span className="product-row__states">
        {STATES.filter(({ tone, holds }) => tone && holds(row, clock)).map(({ name, label, tone }) => (
          <span className={`badge ${tone}`} key={name}>
            {label}
          </span>
        ))}
      </span>
      <span className={`product-row__stock small figure ${units === 0 ? 'tone-red' : 'muted'}`}>
        {units === 0 ? 'Sold out' : `${units.toLocaleString('en-US')} for sale`}
      </span>
      <span className="product-row__price small figure">
        {isOnSale && (
          <s className="muted">
            <span className="visually-hidden">was </span>
            {priceRange(entry, 'usual')}
          </s>
        )}{' '}
        {priceRange(entry, isOnSale ? 'sale' : 'usual')}
      </span>
    </a>
  );
}
