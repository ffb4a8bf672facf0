import type { ReactNode } from 'react';
import { toast } from '../../client/toast.ts';
import { Refused } from '../../components/feedback/Refused.tsx';
import { useForm } from '../use-form.ts';

export function ForgetBrowser({ forget }: { forget(): Promise<void> }): ReactNode {
  const { sending, failure, onSubmit } = useForm(async () => {
    await forget();
    toast('Forgotten', 'This browser no longer knows your orders or details.');
  });
  return (
    <details className="disclosure">
      <summary>On a shared computer?</summary>
      <form className="stack" onSubmit={onSubmit}>
        <p className="small muted">
          Remove your orders, details and bag from this browser. The orders are not cancelled, and you can
          find them again by e-mail. Order pages that you opened stay in the browser's history until you clear
          it.
        </p>
        <Refused>{failure?.userMessage}</Refused>
        <button className="button button--outline" aria-disabled={sending}>
          Forget This Browser
        </button>
      </form>
    </details>
  );
}
