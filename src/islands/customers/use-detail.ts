import { type RefObject, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { api, send } from '../../client/api.ts';
import { toast } from '../../client/toast.ts';
import type { KnownDetails } from '../../domain/customers/account.ts';
import { type FormState, type Submission, useForm } from '../use-form.ts';

export interface DetailOptions {
  detail: keyof KnownDetails;
  save(submission: Submission): Promise<KnownDetails>;
  onChange(details: KnownDetails): void;
}

interface DetailState {
  card: RefObject<HTMLElement | null>;
  editing: boolean;
  setEditing(editing: boolean): void;
  saving: FormState;
  forgetting: FormState;
}

export function useDetail({ detail, save, onChange }: DetailOptions): DetailState {
  const card = useRef<HTMLElement>(null);
  const [editing, setIsEditing] = useState(false);

  /**
   * Switches between viewing and editing. That removes the clicked button, so the card's first control gets
   * the focus.
   */
  function setEditing(next: boolean): void {
    flushSync(() => setIsEditing(next));
    card.current?.querySelector<HTMLElement>('input, button')?.focus();
  }

  const saving = useForm(async (submission) => {
    onChange(await save(submission));
    if (!submission.hasChanged()) setEditing(false);
    toast('Saved', `Checkout will use this ${detail}.`);
  });
  const forgetting = useForm(async () => {
    onChange(await send(() => api.account.forget.$post({ json: { detail } })));
    setEditing(false);
    toast('Forgotten', `Checkout will no longer fill in this ${detail}.`);
  });

  return { card, editing, setEditing, saving, forgetting };
}
