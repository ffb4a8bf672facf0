import type { PixelEvent, Sale } from './networks.ts';

/**
 * Reports an event to the advertising networks that the owner has connected. If there are none, `HAS_PIXELS` is
 * false and the build drops the tracking code.
 */
export function track(event: PixelEvent, sale?: Sale): void {
  if (import.meta.env.HAS_PIXELS)
    import('./pixels.ts').then(({ report }) => report(event, sale), console.error);
}
