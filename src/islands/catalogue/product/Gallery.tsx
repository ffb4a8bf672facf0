import { type ReactNode, useRef, useState } from 'react';
import { Picture } from '../../../components/catalogue/Picture.tsx';
import { ProductBadges } from '../../../components/catalogue/ProductBadges.tsx';
import { DialogHead } from '../../../components/controls/DialogHead.tsx';
import type { Card } from '../../../domain/catalogue/listing.ts';
import { picturesOf } from '../../../domain/catalogue/picture.ts';

export function Gallery({ product, color }: { product: Card; color: string | null }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [zoomed, setZoomed] = useState<{ source: string | null; alt: string } | null>(null);
  const own = picturesOf(product.pictures, color);
  const pictures = (own.length > 0 ? own : [{ source: null, color: null, view: null }]).map(
    (picture, index) => ({
      source: picture.source,
      alt: [product.name, picture.color, picture.view ?? (index > 0 && `picture ${index + 1}`)]
        .filter(Boolean)
        .join(', '),
    }),
  );

  function zoom(picture: (typeof pictures)[number]): void {
    setZoomed(picture);
    dialog.current?.showModal();
  }

  /** A picture wider than the screen opens on its middle. */
  function centre(frame: HTMLElement | null): void {
    frame?.scrollTo(
      (frame.scrollWidth - frame.clientWidth) / 2,
      (frame.scrollHeight - frame.clientHeight) / 3,
    );
  }

  return (
    <div className="gallery">
      <ProductBadges product={product} />
      <div className="gallery__pictures">
        {pictures.map((picture, index) => (
          <button key={index} type="button" aria-label={`Zoom: ${picture.alt}`} onClick={() => zoom(picture)}>
            <Picture {...picture} sizes="(min-width: 900px) 32vw, 88vw" eager={index === 0} />
          </button>
        ))}
      </div>
      <dialog
        ref={dialog}
        id="zoom"
        className="dialog zoom"
        aria-labelledby="zoom-title"
        onClose={() => setZoomed(null)}
      >
        <DialogHead id="zoom" title="Zoom" />
        {zoomed && (
          <div className="zoom__picture" ref={centre} tabIndex={0} role="group" aria-label="Enlarged picture">
            <Picture {...zoomed} sizes="1200px" />
          </div>
        )}
      </dialog>
    </div>
  );
}
