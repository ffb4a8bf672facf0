import { atom } from 'nanostores';

/** Counts this page's saves that the static pages show, so that the site's status can follow at once. */
export const $saves = atom(0);

export function pagesChanged(): void {
  $saves.set($saves.get() + 1);
}
