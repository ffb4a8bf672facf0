// The admin's router. One screen is visible. Lists, and screens with unsaved edits, stay mounted but hidden.
import { atom } from 'nanostores';

export interface OpenScreen {
  /** Identifies this opening of the screen. A screen that is closed and opened again gets a new key. */
  key: number;
  path: string;
  /** The URL's query string, such as "?filter=open", or empty. */
  search: string;
}

/** The mounted screens. The last in the list is the visible screen. */
export const $screens = atom<OpenScreen[]>([]);

/** For each form with unsaved edits, the key of the screen that the form is on. */
export const $unsaved = atom<number[]>([]);

let lastKey = 0;
let home = '';

/**
 * Shows the screen for the URL, now and on Back or Forward. Plain `/admin` shows `homePath`. Returns a
 * function that stops listening and closes every screen.
 */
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

/** Changes a screen's path without remounting the screen, as when a new product gets its id. */
export function moveScreen(key: number, path: string): void {
  if ($screens.get().at(-1)?.key === key) history.replaceState(null, '', path);
  $screens.set($screens.get().map((screen) => (screen.key === key ? { ...screen, path } : screen)));
}

/** Closes a screen and discards its unsaved edits. */
export function closeScreen(key: number): void {
  $screens.set($screens.get().filter((screen) => screen.key !== key));
}

/** Returns `path` with the query string that its screen last had, if that screen is still mounted. */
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

/** Whether the screen is a section's list, such as /admin/orders, rather than a record below it. */
function isList({ path }: OpenScreen): boolean {
  return path.split('/').length === 3;
}
