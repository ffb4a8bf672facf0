import './products.css';
import { type ReactNode, useState } from 'react';
import { Picture } from '../../../components/catalogue/Picture.tsx';
import { ShowMore } from '../../../components/controls/ShowMore.tsx';
import { search } from '../../../domain/catalogue/browsing/browse.ts';
import { Await } from '../../Await.tsx';
import { usePaging } from '../../use-paging.ts';
import { type TabProps, useTabData } from '../parts/use-tab-data.ts';
import { loadInventory } from '../stock/load-inventory.ts';
import { ProductEditor } from './ProductEditor.tsx';

export default function ProductsTab({ active }: TabProps): ReactNode {
  const [open, setOpen] = useState<number | 'new' | null>(null);
  const [text, setText] = useState('');
  const loaded = useTabData(loadInventory, active && open === null);
  const products = loaded.data ?? [];
  const { shown, showMore } = usePaging(search(products, text).reverse(), 30, text);
  if (open !== null) return <ProductEditor id={open} inventory={products} onBack={() => setOpen(null)} />;

  return (
    <div className="stack">
      <div className="toolbar">
        <input
          className="input"
          type="search"
          aria-label="Search products to edit"
          placeholder="Search by name or category"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button className="button button--small" type="button" onClick={() => setOpen('new')}>
          New Product
        </button>
      </div>
      <Await loaded={loaded} what="products">
        {() => (
          <ul className="product-list">
            {shown.map(({ id, name, category, picture, hidden }) => (
              <li key={id}>
                <button className="line" type="button" onClick={() => setOpen(id)}>
                  <Picture source={picture} alt="" sizes="64px" />
                  <span>
                    <span className="line__name">{name}</span>
                    <br />
                    <span className="small muted">{category}</span>
                  </span>
                  {hidden && <span className="badge muted">Hidden</span>}
                </button>
              </li>
            ))}
          </ul>
        )}
      </Await>
      <ShowMore onClick={showMore} />
    </div>
  );
}
