import { type ReactNode, useCallback, useState } from 'react';
import { api, read, send } from '../../../client/api.ts';
import { Pager } from '../../../components/controls/Pager.tsx';
import { Check } from '../../../components/forms/Check.tsx';
import { formatMoment } from '../../../domain/dates.ts';
import { mailto } from '../../../domain/words.ts';
import { Await } from '../../Await.tsx';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useSettings } from '../parts/settings.ts';
import { type TabProps, useTabData } from '../parts/use-tab-data.ts';

export function Messages({ active }: TabProps): ReactNode {
  const [handled, setHandled] = useState(false);
  const [starts, setStarts] = useState<number[]>([]);
  const from = starts.at(-1)?.toString();
  const loaded = useTabData(
    useCallback(
      () => read(() => api.admin.messages.$get({ query: { handled: String(handled), from } })),
      [handled, from],
    ),
    active,
  );
  const { timeZone } = useSettings();

  async function mark(id: string): Promise<void> {
    await send(() => api.admin.messages[':id'].$patch({ param: { id }, json: { handled: !handled } }));
    loaded.reload();
  }

  return (
    <section className="stack">
      <div className="row row--apart">
        <h2 className="label">Messages</h2>
        <Check
          checked={handled}
          onChange={(checked) => {
            setHandled(checked);
            setStarts([]);
          }}
        >
          Show handled
        </Check>
      </div>
      <Await loaded={loaded} what="messages">
        {({ messages, total }) => (
          <ul className="entries">
            {messages.map(({ id, name, email, subject, message, receivedAt }) => (
              <li className="stack" key={id}>
                <div>
                  <h3 className="line__name">{subject}</h3>
                  <p className="small muted">
                    {name} ·{' '}
                    <a
                      href={`${mailto(email)}?subject=${encodeURIComponent(`Re: ${subject.toWellFormed()}`)}`}
                    >
                      {email}
                    </a>{' '}
                    · {formatMoment(receivedAt, timeZone)}
                  </p>
                </div>
                <p className="text">{message}</p>
                <ActionForm action={handled ? 'Reopen' : 'Mark Handled'} quiet submit={() => mark(id)} />
              </li>
            ))}
            {total === 0 && (
              <li className="muted">{handled ? 'No handled messages.' : 'No messages are waiting.'}</li>
            )}
          </ul>
        )}
      </Await>
      <Pager starts={starts} next={loaded.data?.next ?? null} onChange={setStarts} />
    </section>
  );
}
