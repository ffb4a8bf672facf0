import { ArrowLeft } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { isPlainClick } from './links.ts';
import { $unsaved, closeScreen, lastAddressOf, navigate } from './screens.ts';
import { useScreen } from './use-screen.ts';

/**
 * A link from a record back to its list, with the list's last filters. Asks before dropping unsaved edits.
 */
export function BackLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  const { key } = useScreen();

  function leave(event: MouseEvent): void {
    if (!$unsaved.get().includes(key) || !isPlainClick(event)) return;
    event.preventDefault();
    if (!confirm('Leave without saving?')) return;
    navigate(lastAddressOf(to));
    closeScreen(key);
  }

  return (
    <a className="text-button" href={lastAddressOf(to)} onClick={leave}>
      <ArrowLeft /> {children}
    </a>
  );
}
