import type { ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { asApiError, send } from '../../../client/api.ts';
import { toast, toastError } from '../../../client/toast.ts';
import { Pager } from '../../../components/controls/Pager.tsx';
import { Check } from '../../../components/forms/Check.tsx';
import { formatMoment } from '../../../domain/dates.ts';
import { mailto } from '../../../domain/words.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useSave } from '../data/use-save.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { useFilters, usePageStarts } from '../navigation/use-screen.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useSettings } from '../parts/admin-context.ts';

export function Messages(): ReactNode {
  const { filter, setFilters } = useFilters();
  const handled = filter('handled') !== '';
  const [starts, setStarts] = usePageStarts();
  const from = starts.at(-1)?.toString();
  const query = useScreenQuery(queries.messages(handled, from));
  const save = useSave();
  const { timeZone } = useSettings();

  const mark = (id: string, isHandled: boolean): Promise<unknown> =>
    save(send(() => admin.messages[':id'].$patch({ param: { id }, json: { handled: isHandled } })));

  async function toggleHandled(id: string, subject: string): Promise<void> {
    await mark(id, !handled);
    const undo = (): void =>
      void mark(id, handled).then(
        () => toast('Undone'),
        (error: unknown) => toastError('Not undone', asApiError(error).userMessage),
      );
    toast(handled ? 'Reopened' : 'Handled', subject, { textContent: 'Undo', onclick: undo });
  }

  return (
    <section className="stack">
      <div className="row row--apart">
        <h2 className="label">Messages</h2>
        <Check
          checked={handled}
          onChange={(checked) => setFilters({ handled: checked ? '1' : '', page: '' })}
        >
          Show handled
        </Check>
      </div>
      <AwaitQuery query={query} what="messages">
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
                <ActionForm
                  action={handled ? 'Reopen' : 'Mark Handled'}
                  quiet
                  submit={() => toggleHandled(id, subject)}
                />
              </li>
            ))}
            {total === 0 && (
              <li className="muted">{handled ? 'No handled messages.' : 'No messages are waiting.'}</li>
            )}
          </ul>
        )}
      </AwaitQuery>
      <Pager starts={starts} next={query.data?.next ?? null} onChange={setStarts} />
    </section>
  );
}
