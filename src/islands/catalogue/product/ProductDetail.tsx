import './product.css';
import { useEffect, useState, type ReactNode } from 'react';
import type { Zoomed } from '../../../components/catalogue/product/Gallery.tsx';
import { ProductView, type ProductProps } from '../../../components/catalogue/product/ProductView.tsx';
import { optionsIn } from '../../../domain/catalogue/choice.ts';
import { withLiveState } from '../../../domain/catalogue/live.ts';
import { productPath } from '../../../domain/catalogue/product.ts';
import { island } from '../../Boundary.tsx';
import { useHydratedRef } from '../../use-hydrated-ref.ts';
import { useLiveState } from '../../use-live.ts';
import { useAddToBag } from './use-add.ts';
import { useChoice } from './use-choice.ts';
import { WaitlistForm } from './WaitlistForm.tsx';
import { Zoom } from './Zoom.tsx';

export const ProductDetail = island(function ProductDetail({
  product: built,
  ...props
}: ProductProps & { children: ReactNode }): ReactNode {
  const liveState = useLiveState();
  const product = withLiveState(built, liveState);
  const choiceState = useChoice(product.variants, optionsIn(liveState.query));
  const { choice, isTouched, pick } = choiceState;
  const controls = useAddToBag(product, choiceState, 'cart');
  const [zoomed, setZoomed] = useState<Zoomed | null>(null);

  // Keep the selected size and colour in the URL, so that a shared link opens on the same variant.
  const path = isTouched ? productPath(product.id, choice) : null;
  useEffect(() => {
    if (path) history.replaceState(null, '', path + location.hash);
  }, [path]);

  return (
    <>
      <ProductView
        {...props}
        ref={useHydratedRef()}
        product={product}
        choice={choice}
        now={liveState.now}
        controls={{ ...controls, pick }}
        onZoom={setZoomed}
        waitlist={<WaitlistForm product={product} choice={choice} />}
      />
      {zoomed && <Zoom picture={zoomed} onClose={() => setZoomed(null)} />}
    </>
  );
});
