import { ArrowDown, ArrowUp, ArrowUpToLine, Plus, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { toast } from '../../../client/toast.ts';
import { Picture } from '../../../components/catalogue/Picture.tsx';
import { ShowMore } from '../../../components/controls/ShowMore.tsx';
import { Finder } from '../../../components/forms/Finder.tsx';
import { search } from '../../../domain/catalogue/browsing/browse.ts';
import type { ProductInventory } from '../../../server/admin/stock/inventory.ts';
import { usePaging } from '../../use-paging.ts';

const SUGGESTED = 5;

interface Props {
  products: ProductInventory[];
  handles: string[];
  onChange(handles: string[]): void;
}

/** A collection's products, with buttons to reorder or remove them, and a search for products to add. */
export function OrderedProducts({ products, handles, onChange }: Props): ReactNode {
  const [text, setText] = useState('');
  const byHandle = new Map(products.map((product) => [product.handle, product]));
  const chosen = handles.flatMap((handle) => byHandle.get(handle) ?? []);
  const others = search(products, text).filter(({ handle }) => !handles.includes(handle));
  const { shown, showMore } = usePaging(others.reverse(), SUGGESTED, text);

  /** Moves or adds a product at index `place` in the collection. A null `place` removes the product. */
  function move(handle: string, place: number | null): void {
    const rest = chosen.map((product) => product.handle).filter((each) => each !== handle);
    onChange(place === null ? rest : rest.toSpliced(Math.max(0, place), 0, handle));
  }

  function remove({ handle, name }: ProductInventory): void {
    move(handle, null);
    toast('Removed', name, {
      textContent: 'Undo',
      onclick: () =>
        latest.current(
          handle,
          chosen.findIndex((each) => each.handle === handle),
        ),
    });
  }
  // The toast's Undo button calls `move` through this ref, so that it puts the product back into the current list,
  // not the list as it was at the removal.
  const latest = useRef(move);
  useEffect(() => void (latest.current = move));

  function control(
    product: ProductInventory,
    label: string,
    icon: ReactNode,
    place: number | null,
    isIdle = false,
  ): ReactNode {
    return (
      <button
        className="icon-button"
        type="button"
        aria-label={label}
        aria-disabled={isIdle}
        onClick={() => (place === null ? remove(product) : move(product.handle, place))}
      >
        {icon}
      </button>
    );
  }

  return (
    <>
      <h2 className="label">Products, in order</h2>
      <ol className="ordered-products">
        {chosen.map((product, index) => (
          <Line key={product.id} product={product}>
            {control(product, `Move ${product.name} to the top`, <ArrowUpToLine />, 0, index === 0)}
            {control(product, `Move ${product.name} up`, <ArrowUp />, index - 1, index === 0)}
            {control(
              product,
              `Move ${product.name} down`,
              <ArrowDown />,
              index + 1,
              index === chosen.length - 1,
            )}
            {control(product, `Remove ${product.name}`, <Trash2 />, null)}
          </Line>
        ))}
      </ol>
      <Finder label="Find products to add" onText={setText} />
      <ul className="ordered-products">
        {shown.map((product) => (
          <Line key={product.id} product={product}>
            {control(product, `Add ${product.name}`, <Plus />, chosen.length)}
          </Line>
        ))}
      </ul>
      <ShowMore onClick={showMore} />
    </>
  );
}

function Line({
  product: { name, picture, hidden },
  children,
}: {
  product: ProductInventory;
  children: ReactNode;
}): ReactNode {
  return (
    <li>
      <Picture source={picture} alt="" sizes="40px" />
      <span className="small">
        {name} {hidden && <span className="badge muted">Hidden</span>}
      </span>
      <span>{children}</span>
    </li>
  );
}
