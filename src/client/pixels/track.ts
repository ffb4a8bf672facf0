import type { PixelEvent, Sale } from './networks.ts';

/** Tells the advertising networks that the owner has connected. With none connected, the build leaves nothing of this. */
export function track(event: PixelEvent, sale?: Sale): void {
  if (import.meta.env.HAS_PIXELS)
    import('./pixels.ts').then(({ report }) => report(event, sale), console.error);
}
