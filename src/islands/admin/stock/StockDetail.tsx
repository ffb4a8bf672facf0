import type { ReactNode } from 'react';
import { Message } from '../../../components/feedback/Message.tsx';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { byColor } from '../../../domain/stock/shelf-counts.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { BackLink } from '../navigation/BackLink.tsx';
import { AdjustForm } from './AdjustForm.tsx';
import { PreOrderCaps } from './PreOrderCaps.tsx';
import { ReleaseHolds } from './ReleaseHolds.tsx';
import { VariantHistory } from './VariantHistory.tsx';

/** The screen for one product's stock: deliveries, write-offs, and the history of each variant. */
export default function StockDetail({ id }: { id: string }): ReactNode {
  const inventory = useScreenQuery(queries.inventory);
  return (
    <>
      <div>
        <BackLink to={adminPaths.inventory}>All stock</BackLink>
      </div>
      <AwaitQuery query={inventory} what="the stock">
        {(products) => {
          const product = products.find((each) => String(each.id) === id);
          if (!product) return <Message as="h1" title="Product not found" />;
          return (
            <>
              <h1 className="title">{product.name}</h1>
              <ReleaseHolds product={product} />
              <div className="halves">
                <div className="stack stack--loose">
                  <AdjustForm product={product} />
                  <PreOrderCaps product={product} />
                </div>
                <VariantHistory variants={byColor(product.variants)} />
              </div>
            </>
          );
        }}
      </AwaitQuery>
    </>
  );
}
