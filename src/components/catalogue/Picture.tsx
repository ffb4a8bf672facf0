import type { ReactNode } from 'react';
import { pictureSrcSet, pictureUrl } from '../../domain/catalogue/picture.ts';

interface Props {
  source: string | null;
  alt: string;
  /** The `sizes` attribute: how wide the picture is displayed. */
  sizes: string;
  /** Loads the picture at once and at high priority. For pictures that are in view when the page opens. */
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
