import type { ReactNode } from 'react';

interface Props {
  label: string;
  placeholder?: string;
  onText(text: string): void;
}

/** Narrows a list as one types. Enter does not send the form around it. */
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
