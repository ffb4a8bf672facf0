import { type SubmitEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import type { ApiError } from '../client/api.ts';
import { reveal } from '../client/reveal.ts';
import { HONEYPOT_FIELD } from '../protocol.ts';
import { valuesOf } from './form-values.ts';
import { useChange } from './use-change.ts';

export interface Submission {
  form: HTMLFormElement;
  value(name: string): string;
  /** To send along, from a form that has a Honeypot. */
  trap: object;
  /** The same for each try, until the shop has said yes or no. */
  id: string;
  /** Whether anything has been typed since the press. */
  hasChanged(): boolean;
  /** Empties the form, unless it has. */
  clear(): void;
}

export interface FormState {
  sending: boolean;
  /** Why the last try failed, unless its fields say so themselves. */
  failure: ApiError | null;
  errors: Record<string, string>;
  /** A field's name and label, with the server's complaint about it if there is one. */
  field(name: string, label: string): { name: string; label: string; error: string | undefined };
  onSubmit(event: SubmitEvent<HTMLFormElement>): void;
}

export function fieldsWith(errors: FormState['errors']): FormState['field'] {
  return (name, label) => ({ name, label, error: errors[name] && `${label} ${errors[name]}.` });
}

/** Sends an uncontrolled form. What was typed stays, whatever happens, and a field that is refused is brought into view. */
export function useForm(
  submit: (submission: Submission) => Promise<void>,
  onFailure?: (error: ApiError) => void,
): FormState {
  const { sending, run } = useChange();
  const [failed, setFailed] = useState<{ error: ApiError; isExplained: boolean } | null>(null);
  const errors = failed?.error.body.fields ?? {};

  async function sendForm(form: HTMLFormElement): Promise<void> {
    const error = await run((id) => {
      setFailed(null);
      return submit(submissionOf(form, id));
    });
    if (!error) return;
    const faulty = [...form.querySelectorAll<HTMLInputElement>('[name]:not([type=hidden])')].find(
      ({ name }) => error.body.fields?.[name],
    );
    flushSync(() => setFailed({ error, isExplained: Boolean(faulty) }));
    if (faulty) reveal(faulty);
    else onFailure?.(error);
  }

  return {
    sending,
    errors,
    failure: failed && !failed.isExplained ? failed.error : null,
    field: fieldsWith(errors),
    onSubmit(event) {
      event.preventDefault();
      void sendForm(event.currentTarget);
    },
  };
}

function submissionOf(form: HTMLFormElement, id: string): Submission {
  const value = valuesOf(form);
  const typed = (): string => JSON.stringify([...new FormData(form)]);
  const atPress = typed();
  const hasChanged = (): boolean => typed() !== atPress;
  const trap = value(HONEYPOT_FIELD) ? { [HONEYPOT_FIELD]: value(HONEYPOT_FIELD) } : {};
  return { form, value, trap, id, hasChanged, clear: () => hasChanged() || form.reset() };
}
