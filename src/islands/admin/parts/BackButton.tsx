import { ArrowLeft } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';

/** It takes the focus, since the row that was pressed to get here has gone. */
const focus = (element: HTMLElement | null): void => element?.focus();

export function BackButton({ onClick, children }: { onClick(): void; children: ReactNode }): ReactNode {
  function leave({ currentTarget }: MouseEvent): void {
    const isUnsaved = currentTarget.closest('[role=tabpanel]')?.querySelector('[data-unsaved=true]');
    if (!isUnsaved || confirm('Leave without saving?')) onClick();
  }

  return (
    <button className="text-button" type="button" ref={focus} onClick={leave}>
      <ArrowLeft /> {children}
    </button>
  );
}
