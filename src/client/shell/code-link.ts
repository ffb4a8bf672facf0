import type { CodeOutcome } from '../../protocol.ts';
import { toast, toastError } from '../toast.ts';

const NEWS: Record<CodeOutcome, () => void> = {
  added: () => toast('Discount code added', 'It is waiting in your bag.'),
  refused: () => toastError('That discount code does not work', 'It may have ended, or been used up.'),
  failed: () => toastError('The discount code was not added', 'Please open the link again.'),
};

/** Says what came of a link to /discount/CODE, once. */
export function tellOfCodeLink(): void {
  const tell = Object.entries(NEWS).find(([outcome]) => location.hash === `#code-${outcome}`)?.[1];
  if (!tell) return;
  history.replaceState(history.state, '', location.pathname + location.search);
  tell();
}
