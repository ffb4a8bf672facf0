import type { ReactNode } from 'react';
import { api, read, send } from '../../../client/api.ts';
import { toast, toastError } from '../../../client/toast.ts';
import type { UnsentMail as Mail } from '../../../server/mail/unsent.ts';
import { Await } from '../../Await.tsx';
import { ActionForm } from '../parts/ActionForm.tsx';
import { type TabProps, useTabData } from '../parts/use-tab-data.ts';

const loadMail = (): Promise<Mail[]> => read(() => api.admin.mail.$get());

/** Shows nothing while all is well. */
export function UnsentMail({ active }: TabProps): ReactNode {
  const loaded = useTabData(loadMail, active);
  if (!loaded.error && !loaded.data?.length) return null;

  async function retry(id: string): Promise<void> {
    const { sent } = await send(() => api.admin.mail[':id'].retry.$post({ param: { id } }));
    if (sent) toast('Mail sent');
    else toastError('Error', 'The mail still could not be sent.');
    loaded.reload();
  }

  return (
    <section className="stack">
      <h2 className="label tone-red">Mail that could not be sent</h2>
      <Await loaded={loaded} what="unsent mail">
        {(mails) => (
          <ul className="entries">
            {mails.map(({ id, to, subject, reason }) => (
              <li className="row row--apart" key={id}>
                <div>
                  <h3 className="line__name">{subject}</h3>
                  <p className="small muted">
                    To {to} · {reason}
                  </p>
                </div>
                <ActionForm action="Retry" quiet submit={() => retry(id)} />
              </li>
            ))}
          </ul>
        )}
      </Await>
    </section>
  );
}
