import './cards.css';
import type { ReactNode } from 'react';
import { CardView } from '../../components/catalogue/product/CardView.tsx';
import type { Card } from '../../domain/catalogue/listing.ts';
import { useLiveState } from '../use-live.ts';
import { useAddToBag } from './product/use-add.ts';
import { useChoice } from './product/use-choice.ts';

interface Props {
  /** The product, with its current price and stock already applied. */
  product: Card;
  eager?: boolean;
  /** The size that the shopper is filtering by. */
  size?: string;
}

export function ProductCard({ product, eager, size }: Props): ReactNode {
  const choiceState = useChoice(product.variants, { size });
  const controls = useAddToBag(product, choiceState, 'bag');
  return (
    <CardView
      product={product}
      choice={choiceState.choice}
      controls={controls}
      now={useLiveState().now}
      eager={eager}
      isFilteredBySize={Boolean(size)}
    />
  );
}
