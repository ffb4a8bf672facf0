import type { ReactNode } from 'react';

/** Drawn as SVG, because the content security policy forbids style attributes. */
export function Swatch({ hex }: { hex: string }): ReactNode {
  return (
    <svg className="swatch" viewBox="0 0 1 1" aria-hidden>
      <rect width="1" height="1" fill={hex} />
    </svg>
  );
}
