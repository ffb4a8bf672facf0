import './products.css';
import type { ReactNode } from 'react';
import { Picture } from '../../../components/catalogue/Picture.tsx';
import { ShowMore } from '../../../components/controls/ShowMore.tsx';
import { search } from '../../../domain/catalogue/browsing/browse.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { Await } from '../../Await.tsx';
import { usePaging } from '../../use-paging.ts';
import { SearchBox } from '../navigation/SearchBox.tsx';
import { useFilters, useScreenData } from '../navigation/use-screen.ts';
import { loadInventory } from '../stock/load-inventory.ts';

export default function ProductList(): ReactNode {
  const text = useFilters().filter('search');
  const loaded = useScreenData(loadInventory);
  const { shown, showMore } = usePaging(search(loaded.data ?? [], text).reverse(), 30, text);

  return (
    <div className="stack">
      <div className="toolbar">
        <SearchBox label="Search products to edit" placeholder="Search by name or category" />
        <a className="button button--small" href={adminPaths.product('new')}>
          New Product
        </a>
      </div>
      <Await loaded={loaded} what="products">
        {() => (
          <ul className="product-list">
            {shown.map(({ id, name, category, picture, hidden }) => (
              <li key={id}>
                <a className="line" href={adminPaths.product(id)}>
                  <Picture source={picture} alt="" sizes="64px" />
                  <span>
                    <span className="line__name">{name}</span>
                    <br />
                    <span className="small muted">{category}</span>
                  </span>
                  {hidden && <span className="badge muted">Hidden</span>}
                </a>
              </li>
            ))}
          </ul>
        )}
      </Await>
      <ShowMore onClick={showMore} />
    </div>
  );
}
