import type { ReactNode } from 'react';
import { Field } from '../../../components/forms/Field.tsx';
import { AnnouncementBar } from '../../../components/showcase/AnnouncementBar.tsx';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { countOf } from '../../../domain/words.ts';
import type { EditableShowcase } from '../../../server/content/showcase.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { PartForm } from './PartForm.tsx';
import { usePart } from './use-part.ts';

const LINK_HINT = '/collections/drop-12';

export default function ShowcaseScreen(): ReactNode {
  const query = useScreenQuery(queries.showcase);
  return (
    <AwaitQuery query={query} what="the storefront">
      {(showcase) => (
        <div className="stack stack--loose">
          <AnnouncementForm showcase={showcase} />
          <Collections collections={showcase.collections} />
          <p className="small muted">
            The hero and the rest of the home page are under{' '}
            <a href={`${adminPaths.look}?tab=Home+page`}>Look</a>.
          </p>
        </div>
      )}
    </AwaitQuery>
  );
}

interface Props {
  showcase: EditableShowcase;
}

function AnnouncementForm({ showcase }: Props): ReactNode {
  const editor = usePart({ name: 'announcement', saved: showcase.announcement });
  return (
    <section className="stack">
      <h2 className="label">Announcement bar</h2>
      <PartForm
        action="Save Announcement"
        editor={editor}
        file={showcase.file.announcement}
        preview={<AnnouncementBar {...editor.value} />}
      >
        {(form) => (
          <div className="fields">
            <Field {...editor.text(form, 'text', 'Announcement')} maxLength={140} placeholder="None" />
            <Field {...editor.text(form, 'href', 'Its link')} placeholder={LINK_HINT} autoCapitalize="none" />
          </div>
        )}
      </PartForm>
    </section>
  );
}

function Collections({ collections }: Pick<EditableShowcase, 'collections'>): ReactNode {
  return (
    <section className="stack">
      <div className="toolbar row--apart">
        <h2 className="label">Collections</h2>
        <a className="button button--small" href={`${adminPaths.storefront}/new`}>
          New Collection
        </a>
      </div>
      <ul>
        {collections.map(({ slug, title, products, inMenu, hidden }) => (
          <li key={slug}>
            <a className="list-row" href={adminPaths.collection(slug)}>
              <span className="line__name">{title}</span>
              <span className="list-row__who small muted">/collections/{slug}</span>
              <span className="row">
                {hidden ? (
                  <span className="badge muted">Hidden</span>
                ) : (
                  inMenu && <span className="badge">In the menu</span>
                )}
              </span>
              <span className="figure small">{countOf(products.length, 'product')}</span>
            </a>
          </li>
        ))}
        {collections.length === 0 && <li className="muted">None yet. Each category has a page already.</li>}
      </ul>
    </section>
  );
}
