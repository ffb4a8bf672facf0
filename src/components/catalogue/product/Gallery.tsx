import type { ReactNode } from 'react';
import { picturesOf } from '../../../domain/catalogue/picture.ts';
import { Picture } from '../Picture.tsx';
import { ProductBadges } from '../ProductBadges.tsx';
import type { ShownProduct } from './view-props.ts';

export interface Zoomed {
  source: string | null;
  alt: string;
}

export function Gallery({
  product,
  choice,
  onZoom,
}: ShownProduct & { onZoom?: ((picture: Zoomed) => void) | undefined }): ReactNode {
  const own = picturesOf(product.pictures, choice.color);
  const pictures = (own.length > 0 ? own : [{ source: null, color: null, view: null }]).map(
    (picture, index) => ({
      source: picture.source,
      alt: [product.name, picture.color, picture.view ?? (index > 0 && `picture ${index + 1}`)]
        .filter(Boolean)
        .join(', '),
    }),
  );

  return (
    <div className="gallery">
      <ProductBadges product={product} />
      <div className="gallery__pictures">
        {pictures.map((picture, index) => (
          <button
            key={index}
            type="button"
            aria-label={`Zoom: ${picture.alt}`}
            onClick={() => onZoom?.(picture)}
          >
            <Picture {...picture} sizes="(min-width: 900px) 32vw, 88vw" eager={index === 0} />
          </button>
        ))}
      </div>
    </div>
  );
}
