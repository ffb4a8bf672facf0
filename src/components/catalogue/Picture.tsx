import type { ReactNode } from 'react';
import { pictureSrcSet, pictureUrl } from '../../domain/catalogue/picture.ts';

interface Props {
  source: string | null;
  alt: string;
  /** How wide it is drawn, as in the `sizes` attribute. */
  sizes: string;
  /** It is in view when the page opens. */
  eager?: boolean;
  className?: string;
}

export function Picture({ source, alt, sizes, eager = false, className = '' }: Props): ReactNode {
  return (
    <img
      className={`picture ${className}`}
      loading={eager ? 'eager' : 'lazy'}
      fetchPriority={eager ? 'high' : undefined}
      sizes={sizes}
      srcSet={pictureSrcSet(source)}
      src={pictureUrl(source, 720)}
      alt={alt}
      width={720}
      height={900}
      referrerPolicy="no-referrer"
    />
  );
}
