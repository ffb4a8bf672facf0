import type { ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { toast, toastError } from '../../../client/toast.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useSave } from '../data/use-save.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { ActionForm } from '../parts/ActionForm.tsx';

/** Lists the e-mails that could not be sent, each with a Retry button. Renders nothing if there are none. */
export function UnsentMail(): ReactNode {
  const query = useScreenQuery(queries.unsentMail);
  const save = useSave();
  if (!query.error && !query.data?.length) return null;

  async function retry(id: string): Promise<void> {
    const { sent } = await save(send(() => admin.mail[':id'].retry.$post({ param: { id } })));
    if (sent) toast('Mail sent');
    else toastError('Error', 'The mail still could not be sent.');
  }

  return (
    <section className="stack">
      <h2 className="label tone-red">Mail that could not be sent</h2>
      <AwaitQuery query={query} what="unsent mail">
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
      </AwaitQuery>
    </section>
  );
}
