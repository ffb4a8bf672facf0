import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';

/** It takes the focus, since the row that was pressed to get here has gone. */
const focus = (element: HTMLElement | null): void => element?.focus();

export function BackButton({ onClick, children }: { onClick(): void; children: ReactNode }): ReactNode {
  return (
    <button className="text-button" type="button" ref={focus} onClick={onClick}>
      <ArrowLeft /> {children}
    </button>
  );
}
