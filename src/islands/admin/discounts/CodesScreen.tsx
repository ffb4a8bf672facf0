import { useState, type ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { shopNow } from '../../../client/clock.ts';
import { ShowMore } from '../../../components/controls/ShowMore.tsx';
import { Finder } from '../../../components/forms/Finder.tsx';
import type { Discount } from '../../../domain/discounts/discount.stored.ts';
import { whyInactive } from '../../../domain/discounts/discount.ts';
import { usePaging } from '../../use-paging.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useSave } from '../data/use-save.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useSettings } from '../parts/admin-context.ts';
import { CodeTermsForm } from './CodeTermsForm.tsx';
import type { Catalogue } from './CoverageFields.tsx';
import { describeTerms } from './describe-terms.ts';
import { DiscountImport } from './DiscountImport.tsx';

const PAGE_SIZE = 20;

type Listed = Discount & { used: number };

export default function CodesScreen(): ReactNode {
  const query = useScreenQuery(queries.codes);
  const catalogue = {
    products: useScreenQuery(queries.inventory).data ?? [],
    collections: useScreenQuery(queries.showcase).data?.collections ?? [],
  };
  return (
    <div className="with-aside">
      <div className="stack">
        <DiscountImport />
        <AwaitQuery query={query} what="codes">
          {(codes) => <CodeList codes={codes} catalogue={catalogue} />}
        </AwaitQuery>
      </div>
      <section className="panel stack">
        <h2 className="label">New code or offer</h2>
        <CodeTermsForm catalogue={catalogue} />
      </section>
    </div>
  );
}

/** The automatic offers come first, so that an import of many codes does not bury them. */
function CodeList({ codes, catalogue }: { codes: Listed[]; catalogue: Catalogue }): ReactNode {
  const [text, setText] = useState('');
  const found = codes
    .filter(({ code }) => code.includes(text.trim().toUpperCase()))
    .toSorted((a, b) => Number(b.automatic) - Number(a.automatic));
  const { shown, showMore } = usePaging(found, PAGE_SIZE, text);
  return (
    <>
      {codes.length > PAGE_SIZE && <Finder label="Find a code" onText={setText} />}
      <ul className="entries">
        {shown.map((discount) => (
          <Code key={discount.code} discount={discount} catalogue={catalogue} />
        ))}
        {found.length === 0 && (
          <li className="muted">{text ? 'No code matches.' : 'No discount codes or offers yet.'}</li>
        )}
      </ul>
      <ShowMore onClick={showMore} />
    </>
  );
}

function Code({ discount, catalogue }: { discount: Listed; catalogue: Catalogue }): ReactNode {
  const settings = useSettings();
  const save = useSave();
  const [isEditing, setEditing] = useState(false);
  const { code, automatic, uses, used, active, collections = [] } = discount;
  const covered = [
    ...discount.categories,
    ...collections.map((slug) => catalogue.collections.find((each) => each.slug === slug)?.title ?? slug),
    ...catalogue.products.filter(({ id }) => discount.products.includes(id)).map(({ name }) => name),
  ];
  async function toggleActive(): Promise<void> {
    await save(send(() => admin.codes[':code'].$patch({ param: { code }, json: { active: !active } })));
  }
  return (
    <li>
      <div className="row row--apart">
        <div className="text">
          <h2 className="line__name">{code}</h2>
          <p className="small muted">{`${describeTerms(discount, settings, covered)} · used ${used}${uses ? ` of ${uses}` : ''}`}</p>
          <p className="small muted">
            {automatic ? 'Applies by itself' : `${location.origin}/discount/${code}`}
          </p>
          <p className="small tone-amber">
            {whyInactive(discount, shopNow(), settings.timeZone) ??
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
          {isEditing && <CodeTermsForm existing={discount} catalogue={catalogue} />}
        </details>
      )}
    </li>
  );
}
