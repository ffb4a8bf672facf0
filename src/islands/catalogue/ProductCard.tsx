import './cards.css';
import type { ReactNode } from 'react';
import { CardView } from '../../components/catalogue/product/CardView.tsx';
import type { Card } from '../../domain/catalogue/listing.ts';
import { useScene } from '../use-live.ts';
import { useAdd } from './product/use-add.ts';
import { useChoice } from './product/use-choice.ts';

interface Props {
  /** As it is now. */
  product: Card;
  eager?: boolean;
  /** The size that the shopper is filtering by. */
  size?: string;
}

export function ProductCard({ product, eager, size }: Props): ReactNode {
  const picking = useChoice(product.variants, { size });
  const handles = useAdd(product, picking, 'bag');
  return (
    <CardView
      product={product}
      choice={picking.choice}
      handles={handles}
      now={useScene().now}
      eager={eager}
      isSized={Boolean(size)}
    />
  );
}
