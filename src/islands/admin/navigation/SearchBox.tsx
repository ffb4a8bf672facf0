import { type ReactNode, useEffect, useState } from 'react';
import { navigate } from './screens.ts';
import { useFilters, useScreen } from './use-screen.ts';

const TYPING_PAUSE_MS = 200;

/** A search field that writes its text to the `search` parameter of the URL once typing pauses. */
export function SearchBox({ label, placeholder }: { label: string; placeholder: string }): ReactNode {
  const { isShowing } = useScreen();
  const { filter, addressWith } = useFilters();
  const search = filter('search');
  /** Text that has been typed but is not in the URL yet. */
  const [typed, setTyped] = useState<string | null>(null);
  const address = typed === null ? null : addressWith({ search: typed, page: '' });

  useEffect(() => {
    if (address === null || !isShowing) return;
    const pause = setTimeout(() => {
      // Refining a search replaces the history entry, so Back undoes the whole search and not one letter.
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
