import { optionsSearchedFor } from '../../domain/catalogue/browsing/searched-options.ts';
import './cards.css';
import type { ReactNode } from 'react';
import { CardView } from '../../components/catalogue/product/CardView.tsx';
import { itemToAdd, choiceFor } from '../../components/catalogue/product/view-props.ts';
import type { Card } from '../../domain/catalogue/listing.ts';
import { useLiveState } from '../use-live.ts';
import { useWaitForUnit } from './product/use-wait-for-unit.ts';

interface Props {
  /** The product, with its current price and stock already applied. */
  product: Card;
  eager?: boolean;
  /** The size that the shopper is filtering by. */
  size?: string;
  /** What the shopper searched for, which may name a colour or size. */
  search?: string;
}

export function ProductCard({ product, eager, size, search = '' }: Props): ReactNode {
  const { now, actions } = useLiveState();
  const choice = choiceFor(
    product,
    { ...optionsSearchedFor(product.variants, search), ...(size && { size }) },
    actions[product.id],
  );
  useWaitForUnit(itemToAdd({ product, choice }, 'bag'), choice);
  return (
    <CardView product={product} choice={choice} now={now} eager={eager} isFilteredBySize={Boolean(size)} />
  );
}
