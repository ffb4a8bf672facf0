import { CODE_OUTCOME_PREFIX, RESTORE_PREFIX, type CodeOutcome } from '../../protocol.ts';
import { toast, toastError } from '../toast.ts';

/** A /discount/CODE link redirects to a page with one of these outcomes in its hash. */
const CODE_TOASTS: Record<CodeOutcome, () => void> = {
  added: () => toast('Discount code added', 'It is waiting in your bag.'),
  'gift-card': () => toast('Gift card added', 'Your bag shows its balance.'),
  refused: () => toastError('That discount code does not work', 'It may have ended, or been used up.'),
  failed: () => toastError('The discount code was not added', 'Please open the link again.'),
};

/** Does what a link asks for in its hash, and removes the hash so that a reload does not do it again. */
export async function followHashLink(): Promise<void> {
  const { hash } = location;
  const [, showCodeToast] =
    Object.entries(CODE_TOASTS).find(([outcome]) => hash === CODE_OUTCOME_PREFIX + outcome) ?? [];
  if (showCodeToast) {
    removeHash();
    showCodeToast();
  } else if (hash === '#bag') {
    // Old links to Shopify's /cart page redirect here.
    removeHash();
    openBag();
  } else if (hash.startsWith(RESTORE_PREFIX)) {
    const { restoreBag } = await import('./restore-bag.ts');
    const problems = await restoreBag(hash.slice(RESTORE_PREFIX.length));
    removeHash();
    openBag();
    if (problems.length > 0) toastError('Not all of your bag is back', problems.join(' '));
  }
}

function removeHash(): void {
  history.replaceState(history.state, '', location.pathname + location.search);
}

function openBag(): void {
  document.querySelector<HTMLElement>('[commandfor=bag]')?.click();
}
