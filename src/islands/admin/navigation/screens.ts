// Which of the admin's screens are open. One is showing; the others are lists, or have typing that is not saved.
import { atom } from 'nanostores';

export interface OpenScreen {
  key: number;
  path: string;
  /** "?filter=open", or empty. */
  search: string;
}

/** The last is the one that shows. */
export const $screens = atom<OpenScreen[]>([]);

/** The key of the screen of each form that has something unsaved. */
export const $unsaved = atom<number[]>([]);

let lastKey = 0;
let home = '';

/** Follows the address until the function that it returns is called. Plain `/admin` shows `homePath`. */
export function followAddress(homePath: string): () => void {
  home = homePath;
  showAddress();
  addEventListener('popstate', showAddress);
  return () => {
    removeEventListener('popstate', showAddress);
    $screens.set([]);
  };
}

export function navigate(address: string, { replace = false } = {}): void {
  const isHere = address === location.pathname + location.search;
  history[replace || isHere ? 'replaceState' : 'pushState'](null, '', address);
  showAddress();
}

/** Gives a screen another path without starting it afresh, as when a new product gets its id. */
export function moveScreen(key: number, path: string): void {
  if ($screens.get().at(-1)?.key === key) history.replaceState(null, '', path);
  $screens.set($screens.get().map((screen) => (screen.key === key ? { ...screen, path } : screen)));
}

/** Drops a screen with whatever was typed in it. */
export function closeScreen(key: number): void {
  $screens.set($screens.get().filter((screen) => screen.key !== key));
}

/** With the filters that it was left with. */
export function lastAddressOf(path: string): string {
  return path + ($screens.get().find((screen) => screen.path === path)?.search ?? '');
}

function showAddress(): void {
  const path = /^\/admin(\.html|\/)?$/.test(location.pathname) ? home : location.pathname.replace(/\/$/, '');
  const screens = $screens.get();
  const known = screens.find((screen) => screen.path === path);
  const key = known?.key ?? ++lastKey;
  const kept = screens.filter(
    (screen) => screen.key !== key && (isList(screen) || $unsaved.get().includes(screen.key)),
  );
  $screens.set([...kept, { key, path, search: location.search }]);
}

function isList({ path }: OpenScreen): boolean {
  return path.split('/').length === 3;
}
