import { CODE_OUTCOME_PREFIX, type CodeOutcome } from '../../protocol.ts';
import { toast, toastError } from '../toast.ts';

const TOASTS: Record<CodeOutcome, () => void> = {
  added: () => toast('Discount code added', 'It is waiting in your bag.'),
  'gift-card': () => toast('Gift card added', 'Your bag shows its balance.'),
  refused: () => toastError('That discount code does not work', 'It may have ended, or been used up.'),
  failed: () => toastError('The discount code was not added', 'Please open the link again.'),
};

/**
 * A /discount/CODE link redirects to a page with the outcome in the URL hash. This shows that outcome as a
 * toast, and removes the hash so that a reload does not show it again.
 */
export function showCodeLinkOutcome(): void {
  const showToast = Object.entries(TOASTS).find(
    ([outcome]) => location.hash === CODE_OUTCOME_PREFIX + outcome,
  )?.[1];
  if (!showToast) return;
  history.replaceState(history.state, '', location.pathname + location.search);
  showToast();
}
