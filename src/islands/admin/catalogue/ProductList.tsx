import './products.css';
import type { ReactNode } from 'react';
import { Picture } from '../../../components/catalogue/Picture.tsx';
import { ShowMore } from '../../../components/controls/ShowMore.tsx';
import { search } from '../../../domain/catalogue/browsing/browse.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { usePaging } from '../../use-paging.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { SearchBox } from '../navigation/SearchBox.tsx';
import { useFilters } from '../navigation/use-screen.ts';

export default function ProductList(): ReactNode {
  const text = useFilters().filter('search');
  const query = useScreenQuery(queries.inventory);
  const { shown, showMore } = usePaging(search(query.data ?? [], text).reverse(), 30, text);

  return (
    <div className="stack">
      <div className="toolbar">
        <SearchBox label="Search products to edit" placeholder="Search by name or category" />
        <a className="button button--small" href={adminPaths.product('new')}>
          New Product
        </a>
      </div>
      <AwaitQuery query={query} what="products">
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
      </AwaitQuery>
      <ShowMore onClick={showMore} />
    </div>
  );
}
