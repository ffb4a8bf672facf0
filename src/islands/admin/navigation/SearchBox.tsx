import { type ReactNode, useEffect, useState } from 'react';
import { navigate } from './screens.ts';
import { useFilters, useScreen } from './use-screen.ts';

const TYPING_PAUSE_MS = 200;

/** Keeps the `search` filter of its screen's address. */
export function SearchBox({ label, placeholder }: { label: string; placeholder: string }): ReactNode {
  const { isShowing } = useScreen();
  const { filter, addressWith } = useFilters();
  const search = filter('search');
  /** What has been typed, and is not in the address yet. */
  const [typed, setTyped] = useState<string | null>(null);
  const address = typed === null ? null : addressWith({ search: typed, page: '' });

  useEffect(() => {
    if (address === null || !isShowing) return;
    const pause = setTimeout(() => {
      // Back undoes a search as a whole, and not letter by letter.
      navigate(address, { replace: search !== '' });
      setTyped(null);
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [address, isShowing, search]);

  return (
    <input
      className="input"
      type="search"
      aria-label={label}
      placeholder={placeholder}
      maxLength={200}
      value={typed ?? search}
      onChange={({ target }) => setTyped(target.value)}
    />
  );
}
