import { useState, type ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { read, send } from '../../../client/api.ts';
import { shopNow } from '../../../client/clock.ts';
import { formatMoment, momentOf } from '../../../domain/dates.ts';
import type { Discount } from '../../../domain/discounts/discount.stored.ts';
import { describeDiscount, whyInactive } from '../../../domain/discounts/discount.ts';
import { formatMoney } from '../../../domain/money.ts';
import type { ProductInventory } from '../../../server/admin/stock/inventory.ts';
import type { listCodes } from '../../../server/discounts/codes.ts';
import { Await } from '../../Await.tsx';
import { useScreenData } from '../navigation/use-screen.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useSettings } from '../parts/office.ts';
import { loadInventory } from '../stock/load-inventory.ts';
import { CodeTermsForm } from './CodeTermsForm.tsx';

const loadCodes = (): ReturnType<typeof listCodes> => read(() => admin.codes.$get());

export default function CodesScreen(): ReactNode {
  const loaded = useScreenData(loadCodes);
  const products = useScreenData(loadInventory).data ?? [];
  return (
    <div className="with-aside">
      <Await loaded={loaded} what="codes">
        {(codes) => (
          <ul className="entries">
            {codes.map((discount) => (
              <Code key={discount.code} discount={discount} products={products} onChange={loaded.reload} />
            ))}
            {codes.length === 0 && <li className="muted">No discount codes yet.</li>}
          </ul>
        )}
      </Await>
      <section className="panel stack">
        <h2 className="label">New code</h2>
        <CodeTermsForm products={products} onSaved={loaded.reload} />
      </section>
    </div>
  );
}

interface Props {
  discount: Discount & { used: number };
  products: readonly ProductInventory[];
  onChange(): void;
}

function Code({ discount, products, onChange }: Props): ReactNode {
  const { timeZone } = useSettings();
  const [isEditing, setEditing] = useState(false);
  const { code, minimum, endsAt, uses, used, active } = discount;
  const names = products.filter(({ id }) => discount.products.includes(id)).map(({ name }) => name);
  const only = [...discount.categories, ...names].join(', ');
  const terms = [
    describeDiscount(discount),
    only && `for ${only}`,
    minimum > 0 && `from ${formatMoney(minimum)}`,
    discount.oncePerCustomer && 'once a customer',
    endsAt && `until ${formatMoment(momentOf(endsAt, timeZone), timeZone)}`,
    `used ${used}${uses ? ` of ${uses}` : ''}`,
  ];
  async function turn(): Promise<void> {
    await send(() => admin.codes[':code'].$patch({ param: { code }, json: { active: !active } }));
    onChange();
  }
  return (
    <li>
      <div className="row row--apart">
        <div className="text">
          <h2 className="line__name">{code}</h2>
          <p className="small muted">{terms.filter(Boolean).join(' · ')}</p>
          <p className="small muted">{`${location.origin}/discount/${code}`}</p>
          <p className="small tone-amber">{whyInactive(discount, shopNow(), timeZone)}</p>
        </div>
        <ActionForm action={active ? 'Turn Off' : 'Turn On'} quiet submit={turn} />
      </div>
      {(used === 0 || isEditing) && (
        <details className="disclosure" onToggle={({ currentTarget }) => setEditing(currentTarget.open)}>
          <summary>
            Edit<span className="visually-hidden"> {code}</span>
          </summary>
          {isEditing && <CodeTermsForm known={discount} products={products} onSaved={onChange} />}
        </details>
      )}
    </li>
  );
}
