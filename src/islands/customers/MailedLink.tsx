import { type ReactNode, useState } from 'react';
import { api, send } from '../../client/api.ts';
import { Notice } from '../../components/feedback/Notice.tsx';
import { Refused } from '../../components/feedback/Refused.tsx';
import { countOf } from '../../domain/words.ts';
import { useForm } from '../use-form.ts';

/**
 * Handles the link in a "find my orders" e-mail, which gives this browser access to the orders. It waits for
 * a click, because mail scanners open links and some run the page's scripts.
 */
export function MailedLink({ onOpened }: { onOpened(): Promise<void> }): ReactNode {
  const [key] = useState(() => new URLSearchParams(location.search).get('find') ?? '');
  const [found, setFound] = useState<number | null>(null);
  const { sending, failure, onSubmit } = useForm(async ({ id }) => {
    const answer = await send(() => api.account['open-link'].$post({ json: { key, id } }));
    history.replaceState(null, '', location.pathname);
    await onOpened();
    setFound(answer.found);
  });

  if (!key) return null;
  if (found !== null) return <Notice tone="good">We found {countOf(found, 'order')}.</Notice>;
  return (
    <form className="panel stack" onSubmit={onSubmit}>
      <h2 className="title">Welcome back</h2>
      <p className="muted">This browser will show your orders until you tell it to forget them.</p>
      <Refused>{failure?.userMessage}</Refused>
      <div className="row">
        <button className="button" aria-disabled={sending}>
          Show My Orders
        </button>
      </div>
    </form>
  );
}
