import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { api, send } from '../../client/api.ts';
import { Loading } from '../../components/feedback/Loading.tsx';
import { Message } from '../../components/feedback/Message.tsx';
import { Refused } from '../../components/feedback/Refused.tsx';
import { island } from '../Boundary.tsx';
import { useForm } from '../use-form.ts';
import { useLoaded } from '../use-loaded.ts';

/** The page that the mailing list's confirmation and unsubscribe links open. */
export const Subscription = island(function Subscription(): ReactNode {
  const [params, setParams] = useState<URLSearchParams | null>(null);
  useEffect(() => setParams(new URLSearchParams(location.search)), []);
  if (!params) return <Loading label="One moment..." />;
  const leave = params.get('leave');
  return leave ? (
    <Unsubscribe linkKey={leave} />
  ) : (
    <ConfirmSignUp linkKey={params.get('confirm') || 'none'} />
  );
});

/**
 * Confirms a sign-up. It waits for a click, because mail scanners open links and some run the page's scripts.
 */
function ConfirmSignUp({ linkKey: key }: { linkKey: string }): ReactNode {
  const [isDone, setDone] = useState(false);
  const { sending, failure, onSubmit } = useForm(async () => {
    await send(() => api.subscribe[':key'].$put({ param: { key }, json: {} }));
    setDone(true);
  });
  if (isDone) return <Done title="You are on the list" text="We will write before the next drop." />;
  return (
    <form onSubmit={onSubmit}>
      <Message
        title="One more step"
        text="We write once before each drop. Every e-mail has a link to leave by."
      >
        <button className="button" aria-disabled={sending}>
          Confirm My Sign-Up
        </button>
      </Message>
      <Refused>{failure?.userMessage}</Refused>
    </form>
  );
}

/** Unsubscribes as soon as the page opens, so that the click in the e-mail is the only one needed. */
function Unsubscribe({ linkKey: key }: { linkKey: string }): ReactNode {
  const loaded = useLoaded(
    useCallback(() => send(() => api.unsubscribe[':key'].$post({ param: { key } })), [key]),
  );
  if (loaded.data)
    return <Done title="You have unsubscribed" text="We have deleted your address from the list." />;
  if (!loaded.error) return <Loading label="Taking you off the list..." />;
  return (
    <Message title="You are not off the list yet" text={loaded.error.userMessage}>
      <button className="button" type="button" onClick={loaded.reload}>
        Try Again
      </button>
    </Message>
  );
}

function Done({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <div role="status">
      <Message title={title} text={text}>
        <a className="button" href="/products">
          Shop All Products
        </a>
      </Message>
    </div>
  );
}
