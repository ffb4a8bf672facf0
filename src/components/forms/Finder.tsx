import type { ReactNode } from 'react';

interface Props {
  label: string;
  placeholder?: string;
  onText(text: string): void;
}

/** A search box for filtering a list as the user types. Enter does not submit the surrounding form. */
export function Finder({ label, placeholder = label, onText }: Props): ReactNode {
  return (
    <input
      className="input"
      type="search"
      aria-label={label}
      placeholder={placeholder}
      onChange={({ target }) => onText(target.value)}
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
    />
  );
}
