import type { BagView } from '../../domain/bag/bag.ts';
import type { Options } from '../../domain/catalogue/product.ts';
import { countOf } from '../../domain/words.ts';
import { asApiError, send } from '../api.ts';
import { requireBagCookie } from '../bag.ts';
import { updateActions } from '../live.ts';
import { toast, toastError } from '../toast.ts';

/**
 * Handles an add-to-bag request whose `firstTry` did not succeed, calling `resend` if a retry could help.
 * Returns the bag, or null if the server rejected the add and the shopper has been shown the reason. Throws
 * if the server keeps failing or does not answer.
 */
export async function retryOrExplain(
  { productId, size, color }: Options & { productId: number },
  firstTry: Promise<Response>,
  resend: () => Promise<Response>,
  mayWait: boolean,
): Promise<BagView | null> {
  const tries = [firstTry];
  try {
    const bag = await send<BagView>(() => tries.pop() ?? resend());
    requireBagCookie();
    return bag;
  } catch (cause) {
    const error = asApiError(cause);
    if (!error.isRefusal) throw error;
    const { code, free, minutes } = error.body;
    if (mayWait && code === 'in_other_bags' && free === 0) {
      updateActions(productId, () => ({ picked: { size, color }, isWaiting: true }));
      toast(
        'In other bags',
        `Some may return in ${countOf(Number(minutes), 'minute')}. Keep this page open, and we will add one as soon as we can.`,
      );
    } else toastError('Unable to add to bag', error.userMessage);
    return null;
  }
}
