import type { ReactNode } from 'react';
import { $password, api, read } from '../../client/api.ts';
import { toast, toastError } from '../../client/toast.ts';
import { Field } from '../../components/forms/Field.tsx';
import { useAwake } from '../use-awake.ts';
import { useForm } from '../use-form.ts';

export function Gate({ onOpen }: { onOpen(unconfigured: string[]): void }): ReactNode {
  const { sending, onSubmit } = useForm(
    async ({ value }) => {
      $password.set(value('password'));
      onOpen((await read(() => api.admin.session.$get())).unconfigured);
      toast('Access granted', 'Welcome to inventory management');
    },
    (error) => {
      $password.set('');
      toastError(error.isRefusal ? 'Access denied' : 'Error', error.sentence);
    },
  );

  return (
    <form className="gate stack" ref={useAwake<HTMLFormElement>()} method="post" onSubmit={onSubmit}>
      <h1 className="title">Staff only</h1>
      <Field name="password" label="Password" type="password" autoComplete="current-password" required />
      <button className="button" aria-disabled={sending}>
        Unlock
      </button>
    </form>
  );
}
