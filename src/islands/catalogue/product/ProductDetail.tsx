import './product.css';
import { useEffect, useState, type ReactNode } from 'react';
import type { Zoomed } from '../../../components/catalogue/product/Gallery.tsx';
import { ProductView, type ProductProps } from '../../../components/catalogue/product/ProductView.tsx';
import { itemToAdd, choiceFor } from '../../../components/catalogue/product/view-props.ts';
import { optionsIn } from '../../../domain/catalogue/choice.ts';
import { withLiveState } from '../../../domain/catalogue/live.ts';
import { productPath } from '../../../domain/catalogue/product.ts';
import { island } from '../../Boundary.tsx';
import { useHydratedRef } from '../../use-hydrated-ref.ts';
import { useLiveState } from '../../use-live.ts';
import { useWaitForUnit } from './use-wait-for-unit.ts';
import { WaitlistForm } from './WaitlistForm.tsx';
import { Zoom } from './Zoom.tsx';

export const ProductDetail = island(function ProductDetail({
  product: built,
  ...props
}: ProductProps & { children: ReactNode }): ReactNode {
  const liveState = useLiveState();
  const product = withLiveState(built, liveState);
  const choice = choiceFor(product, optionsIn(liveState.query), liveState.actions[product.id]);
  useWaitForUnit(itemToAdd({ product, choice }, 'cart'), choice);
  const [zoomed, setZoomed] = useState<Zoomed | null>(null);

  // Keep the selected size and colour in the URL, so that a shared link opens on the same variant.
  const path = choice.isPicked ? productPath(product.id, choice) : null;
  useEffect(() => {
    if (path) history.replaceState(history.state, '', path + location.hash);
  }, [path]);

  return (
    <>
      <ProductView
        {...props}
        ref={useHydratedRef()}
        product={product}
        choice={choice}
        now={liveState.now}
        onZoom={setZoomed}
        waitlist={<WaitlistForm product={product} choice={choice} />}
      />
      {zoomed && <Zoom picture={zoomed} onClose={() => setZoomed(null)} />}
    </>
  );
});
