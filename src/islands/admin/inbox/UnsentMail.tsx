import type { ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { read, send } from '../../../client/api.ts';
import { toast, toastError } from '../../../client/toast.ts';
import type { UnsentMail as Mail } from '../../../server/mail/unsent.ts';
import { Await } from '../../Await.tsx';
import { useScreenData } from '../navigation/use-screen.ts';
import { ActionForm } from '../parts/ActionForm.tsx';

const loadMail = (): Promise<Mail[]> => read(() => admin.mail.$get());

/** Shows nothing while all is well. */
export function UnsentMail(): ReactNode {
  const loaded = useScreenData(loadMail);
  if (!loaded.error && !loaded.data?.length) return null;

  async function retry(id: string): Promise<void> {
    const { sent } = await send(() => admin.mail[':id'].retry.$post({ param: { id } }));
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
