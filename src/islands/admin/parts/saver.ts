import { asApiError } from '../../../client/api.ts';
import { toast, toastError } from '../../../client/toast.ts';
import type { Loaded } from '../../use-loaded.ts';

/** Waits for a change, shows the record as it then is, and says what was done. */
export type Save<T> = <Changed extends T>(
  change: Promise<Changed>,
  message: string | ((changed: Changed) => string),
) => Promise<void>;

/** For the forms on an order's or a quote's page. After a failure, the page looks again: the record may have changed all the same. */
export function saverOf<T>({ set, reload }: Loaded<T>): Save<T> {
  return async (change, message) => {
    try {
      const changed = await change;
      set(changed);
      toast(typeof message === 'string' ? message : message(changed));
    } catch (cause) {
      const error = asApiError(cause);
      // Once all of an order is queued for a refund, the form that would show this goes.
      if (error.body.queued) toastError('Queued', error.sentence);
      reload();
      throw error;
    }
  };
}
