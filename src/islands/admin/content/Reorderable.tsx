import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props<Item> {
  items: readonly Item[];
  nameOf(item: Item, index: number): string;
  onChange(items: Item[]): void;
  /** How many items must stay. Without it none can be removed. */
  least?: number;
  /** Draws an item's fields, below its name. */
  children?(item: Item, index: number): ReactNode;
}

/** A list with buttons that move and remove its items. */
export function Reorderable<Item>({
  items,
  nameOf,
  onChange,
  least = Infinity,
  children,
}: Props<Item>): ReactNode {
  return (
    <ol className="reorderable">
      {items.map((item, index) => {
        const name = nameOf(item, index);
        const others = items.toSpliced(index, 1);
        const mover = (word: string, to: number, icon: ReactNode): ReactNode => {
          const canMove = to >= 0 && to < items.length;
          return (
            <button
              className="icon-button"
              type="button"
              aria-label={`Move ${name} ${word}`}
              aria-disabled={!canMove}
              onClick={({ currentTarget }) => {
                if (!canMove) return;
                onChange(others.toSpliced(to, 0, item));
                // The focus follows the item, so that the same key moves it again.
                const row = currentTarget.closest('ol')?.children[to];
                row?.querySelector<HTMLElement>(`[aria-label$=" ${word}"]`)?.focus();
              }}
            >
              {icon}
            </button>
          );
        };
        return (
          <li key={index}>
            <div className="reorderable__head">
              <strong>{name}</strong>
              {mover('up', index - 1, <ArrowUp />)}
              {mover('down', index + 1, <ArrowDown />)}
              {items.length > least && <RemoveButton name={name} onClick={() => onChange(others)} />}
            </div>
            {children && (
              <div className="stack" role="group" aria-label={name}>
                {children(item, index)}
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

export function AddButton({ onClick, children }: { onClick(): void; children: ReactNode }): ReactNode {
  return (
    <div>
      <button className="button button--small button--outline" type="button" onClick={onClick}>
        {children}
      </button>
    </div>
  );
}

export function RemoveButton({ name, onClick }: { name: string; onClick(): void }): ReactNode {
  return (
    <button className="icon-button" type="button" aria-label={`Remove ${name}`} onClick={onClick}>
      <Trash2 />
    </button>
  );
}
