import { saleStateOf, type Clock } from '../../../../domain/catalogue/editing/bulk-edit.ts';
import { toLocalDateTime } from '../../../../domain/dates.ts';
import type { ProductRow } from '../../../../server/admin/product-list.ts';

interface State {
  /** The value of the `state` query parameter that filters the product list by this state. */
  name: string;
  label: string;
  /**
   * The CSS class of the state's badge on a product's row. A state without one has no badge, and is only a filter.
   */
  tone?: string;
  holds(row: ProductRow, clock: Clock): boolean;
}

/** The states by which the product list is filtered. A product may be in several. */
export const STATES: State[] = [
  { name: 'shown', label: 'Shown', holds: ({ entry }) => !entry.hidden },
  { name: 'hidden', label: 'Hidden', tone: 'muted', holds: ({ entry }) => entry.hidden },
  {
    name: 'sale',
    label: 'On sale',
    tone: 'tone-amber',
    holds: ({ entry }, clock) => saleStateOf(entry, clock) === 'running',
  },
  {
    name: 'planned',
    label: 'Sale planned',
    tone: 'muted',
    holds: ({ entry }, clock) => saleStateOf(entry, clock) === 'planned',
  },
  { name: 'featured', label: 'Featured', tone: 'muted', holds: ({ entry }) => entry.isFeatured },
  {
    name: 'soon',
    label: 'Coming soon',
    tone: 'muted',
    holds: ({ entry: { releaseAt } }, clock) => releaseAt !== null && isAhead(releaseAt, clock),
  },
  {
    name: 'pre-order',
    label: 'Pre-order',
    tone: 'muted',
    holds: ({ entry: { shipsOn } }, clock) => shipsOn !== undefined && isAhead(`${shipsOn}T00:00`, clock),
  },
  { name: 'sold-out', label: 'Sold out', holds: ({ units }) => units === 0 },
  { name: 'no-photo', label: 'No photo', holds: ({ picture }) => picture === null },
];

function isAhead(time: string, { now, timeZone }: Clock): boolean {
  return time > toLocalDateTime(now, timeZone);
}
