import type { ReactNode } from 'react';
import { admin } from '../../../client/admin-api.ts';
import { read, send } from '../../../client/api.ts';
import { formatMoment, momentOf } from '../../../domain/dates.ts';
import { describeDiscount, whyInactive } from '../../../domain/discounts/discount.ts';
import { formatMoney } from '../../../domain/money.ts';
import type { listCodes } from '../../../server/discounts/codes.ts';
import { Await } from '../../Await.tsx';
import { useScreenData } from '../navigation/use-screen.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useSettings } from '../parts/office.ts';
import { NewCodeForm } from './NewCodeForm.tsx';

const loadCodes = (): ReturnType<typeof listCodes> => read(() => admin.codes.$get());

export default function CodesScreen(): ReactNode {
  const loaded = useScreenData(loadCodes);
  const { timeZone } = useSettings();

  async function turn(code: string, on: boolean): Promise<void> {
    await send(() => admin.codes[':code'].$patch({ param: { code }, json: { active: on } }));
    loaded.reload();
  }

  return (
    <div className="with-aside">
      <Await loaded={loaded} what="codes">
        {(codes) => (
          <ul className="entries">
            {codes.map((discount) => {
              const { code, minimum, endsAt, uses, used } = discount;
              const terms = [
                describeDiscount(discount),
                minimum > 0 && `from ${formatMoney(minimum)}`,
                endsAt && `until ${formatMoment(momentOf(endsAt, timeZone), timeZone)}`,
                `used ${used}${uses ? ` of ${uses}` : ''}`,
              ];
              return (
                <li className="row row--apart" key={code}>
                  <div>
                    <h2 className="line__name">{code}</h2>
                    <p className="small muted">{terms.filter(Boolean).join(' · ')}</p>
                    <p className="small tone-amber">{whyInactive(discount, Date.now(), timeZone)}</p>
                  </div>
                  <ActionForm
                    action={discount.active ? 'Turn Off' : 'Turn On'}
                    quiet
                    submit={() => turn(code, !discount.active)}
                  />
                </li>
              );
            })}
            {codes.length === 0 && <li className="muted">No discount codes yet.</li>}
          </ul>
        )}
      </Await>
      <section className="panel stack">
        <h2 className="label">New code</h2>
        <NewCodeForm onMade={loaded.reload} />
      </section>
    </div>
  );
}
