import { useState, type ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { shopNow } from '../../../client/clock.ts';
import { formatMoment, toTimestamp } from '../../../domain/dates.ts';
import type { Discount } from '../../../domain/discounts/discount.stored.ts';
import { describeDiscount, whyInactive } from '../../../domain/discounts/discount.ts';
import { formatMoney } from '../../../domain/money.ts';
import type { ProductInventory } from '../../../server/admin/stock/inventory.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useSave } from '../data/use-save.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useSettings } from '../parts/admin-context.ts';
import { CodeTermsForm } from './CodeTermsForm.tsx';

export default function CodesScreen(): ReactNode {
  const query = useScreenQuery(queries.codes);
  const products = useScreenQuery(queries.inventory).data ?? [];
  return (
    <div className="with-aside">
      <AwaitQuery query={query} what="codes">
        {(codes) => (
          <ul className="entries">
            {codes.map((discount) => (
              <Code key={discount.code} discount={discount} products={products} />
            ))}
            {codes.length === 0 && <li className="muted">No discount codes yet.</li>}
          </ul>
        )}
      </AwaitQuery>
      <section className="panel stack">
        <h2 className="label">New code</h2>
        <CodeTermsForm products={products} />
      </section>
    </div>
  );
}

interface Props {
  discount: Discount & { used: number };
  products: readonly ProductInventory[];
}

function Code({ discount, products }: Props): ReactNode {
  const { timeZone, shipping } = useSettings();
  const save = useSave();
  const [isEditing, setEditing] = useState(false);
  const { code, gives, minimum, endsAt, uses, used, active } = discount;
  const names = products.filter(({ id }) => discount.products.includes(id)).map(({ name }) => name);
  const only = [...discount.categories, ...names].join(', ');
  const terms = [
    describeDiscount(discount),
    gives.kind === 'shipping' &&
      gives.rates &&
      `by ${shipping.rates
        .filter(({ id }) => gives.rates?.includes(id))
        .map(({ name }) => name)
        .join(' or ')}`,
    only && `for ${only}`,
    minimum > 0 && `from ${formatMoney(minimum)}`,
    discount.oncePerCustomer && 'once a customer',
    endsAt && `until ${formatMoment(toTimestamp(endsAt, timeZone), timeZone)}`,
    `used ${used}${uses ? ` of ${uses}` : ''}`,
  ];
  async function toggleActive(): Promise<void> {
    await save(send(() => admin.codes[':code'].$patch({ param: { code }, json: { active: !active } })));
  }
  return (
    <li>
      <div className="row row--apart">
        <div className="text">
          <h2 className="line__name">{code}</h2>
          <p className="small muted">{terms.filter(Boolean).join(' · ')}</p>
          <p className="small muted">{`${location.origin}/discount/${code}`}</p>
          <p className="small tone-amber">
            {whyInactive(discount, shopNow(), timeZone) ??
              (uses !== null && used >= uses && `${code} has been used up.`)}
          </p>
        </div>
        <ActionForm action={active ? 'Turn Off' : 'Turn On'} quiet submit={toggleActive} />
      </div>
      {(used === 0 || isEditing) && (
        <details className="disclosure" onToggle={({ currentTarget }) => setEditing(currentTarget.open)}>
          <summary>
            Edit<span className="visually-hidden"> {code}</span>
          </summary>
          {isEditing && <CodeTermsForm existing={discount} products={products} />}
        </details>
      )}
    </li>
  );
}
