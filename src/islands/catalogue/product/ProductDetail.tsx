import './product.css';
import { useEffect, useState, type ReactNode } from 'react';
import type { Zoomed } from '../../../components/catalogue/product/Gallery.tsx';
import { ProductView, type ProductProps } from '../../../components/catalogue/product/ProductView.tsx';
import { optionsIn } from '../../../domain/catalogue/choice.ts';
import { asSeen } from '../../../domain/catalogue/live.ts';
import { productPath } from '../../../domain/catalogue/product.ts';
import { island } from '../../Boundary.tsx';
import { useAwake } from '../../use-awake.ts';
import { useScene } from '../../use-live.ts';
import { useAdd } from './use-add.ts';
import { useChoice } from './use-choice.ts';
import { WaitlistForm } from './WaitlistForm.tsx';
import { Zoom } from './Zoom.tsx';

export const ProductDetail = island(function ProductDetail({
  product: built,
  ...props
}: ProductProps & { children: ReactNode }): ReactNode {
  const scene = useScene();
  const product = asSeen(built, scene);
  const picking = useChoice(product.variants, optionsIn(scene.query));
  const { choice, isTouched, pick } = picking;
  const handles = useAdd(product, picking, 'cart');
  const [zoomed, setZoomed] = useState<Zoomed | null>(null);

  // The address follows the choice, so that a shared link shows the same.
  const address = isTouched ? productPath(product.id, choice) : null;
  useEffect(() => {
    if (address) history.replaceState(null, '', address + location.hash);
  }, [address]);

  return (
    <>
      <ProductView
        {...props}
        ref={useAwake()}
        product={product}
        choice={choice}
        now={scene.now}
        handles={{ ...handles, pick }}
        onZoom={setZoomed}
        waitlist={<WaitlistForm product={product} choice={choice} />}
      />
      {zoomed && <Zoom picture={zoomed} onClose={() => setZoomed(null)} />}
    </>
  );
});
