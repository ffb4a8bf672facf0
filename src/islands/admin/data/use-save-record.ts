import type { QueryKey, UseQueryResult } from '@tanstack/react-query';
import { asApiError } from '../../../client/api.ts';
import { toast, toastError } from '../../../client/toast.ts';
import { useSave } from './use-save.ts';

/** Waits for a request that replies with the changed record, shows that record, and toasts `message`. */
export type SaveRecord<T> = <Changed extends T>(
  request: Promise<Changed>,
  message: string | ((changed: Changed) => string),
) => Promise<void>;

/** Returns the save function for the forms on the screen of one order or quote, given that record's query. */
export function useSaveRecord<T>(queryKey: QueryKey, { refetch }: UseQueryResult<T>): SaveRecord<T> {
  const save = useSave();
  return async (request, message) => {
    try {
      const changed = await save(request, (client, reply) => client.setQueryData(queryKey, reply));
      toast(typeof message === 'string' ? message : message(changed));
    } catch (cause) {
      const error = asApiError(cause);
      // `queued` means that the server has saved the change and will finish it later. This needs a toast,
      // because the refund form and its error disappear once the whole order is queued for a refund.
      if (error.body.queued) toastError('Queued', error.userMessage);
      // A refusal caused by a colleague's change needs a toast too, because the refetch below might remove the
      // form.
      else if (error.body.code === 'not_allowed') toastError('Not saved', error.userMessage);
      // A quote is never refreshed in the background, but after a failure staff must see its current state.
      void refetch({ cancelRefetch: false });
      throw error;
    }
  };
}
