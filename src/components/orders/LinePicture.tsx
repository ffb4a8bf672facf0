import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OrderLine } from '../../domain/pricing/line.stored.ts';
import { Picture } from '../catalogue/Picture.tsx';

/** The picture of a line in a bag or an order. A gift card has an icon in its place. */
export function LinePicture({
  line,
  alt,
  sizes,
}: {
  line: OrderLine;
  alt: string;
  sizes: string;
}): ReactNode {
  if (!line.gift) return <Picture source={line.picture} alt={alt} sizes={sizes} />;
  return (
    <span className="line__gift">
      <Gift />
      <span className="visually-hidden">{alt}</span>
    </span>
  );
}
