import './pages.css';
import type { ReactNode } from 'react';
import { toast } from '../../../client/toast.ts';
import { Message } from '../../../components/feedback/Message.tsx';
import { Field } from '../../../components/forms/Field.tsx';
import type { Page } from '../../../domain/content/content.schema.ts';
import { ABOUT_PAGE, isRequiredPage } from '../../../domain/content/content.ts';
import { pageSlugOf } from '../../../domain/content/routes.ts';
import { slugOf } from '../../../domain/slug.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import type { SettingsView } from '../../../server/content/settings.ts';
import { AwaitContent } from '../content/AwaitContent.tsx';
import { DraftForm, Paragraphs, Switch, useValue, Words } from '../content/fields.tsx';
import { AddButton, Reorderable } from '../content/Reorderable.tsx';
import { useDraft } from '../content/use-draft.ts';
import { useSaveContent } from '../content/use-save-content.ts';
import { BackLink } from '../navigation/BackLink.tsx';
import { closeScreen, moveScreen, navigate } from '../navigation/screens.ts';
import { useScreen } from '../navigation/use-screen.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { BodyEditor } from './BodyEditor.tsx';
import { PagePreview } from './PagePreview.tsx';

export default function PageScreen({ id }: { id: string }): ReactNode {
  const slug = id === 'new' ? '' : decodeURI(id.slice('at/'.length));
  return (
    <>
      <div>
        <BackLink to={adminPaths.pages}>Pages</BackLink>
      </div>
      <AwaitContent>
        {(content) =>
          slug && !Object.hasOwn(content.pages, slug) ? (
            <Message as="h1" title="Not found" text="No page has this address." />
          ) : (
            <PageForm slug={slug} content={content} />
          )
        }
      </AwaitContent>
    </>
  );
}

/** A page that is not saved yet also has the address that staff have typed for it. */
type PageDraft = Page & { address?: string };

const addressOf = ({ address, title = '' }: PageDraft): string =>
  address ? pageSlugOf(address.replace(/^\/+|\/+$/g, '')) : slugOf(title);

/** `slug` is empty for a new page. */
function PageForm({ slug, content }: { slug: string; content: SettingsView }): ReactNode {
  const { key } = useScreen();
  const saveContent = useSaveContent();
  const draft = useDraft<PageDraft>(content.pages[slug] ?? {}, async ({ was, value }) => {
    const { address, ...page } = value;
    const at = slug || addressOf(value);
    await saveContent({ pages: { [at]: page }, was: { pages: { [at]: slug ? was : null } } });
    if (!slug) moveScreen(key, adminPaths.page(at));
  });

  async function remove(): Promise<void> {
    await saveContent({ pages: { [slug]: null }, was: { pages: { [slug]: content.pages[slug] ?? null } } });
    navigate(adminPaths.pages, { replace: true });
    closeScreen(key);
    toast('Page deleted', 'Changes can bring it back.');
  }

  return (
    <div className="stack">
      <h1 className="title">{draft.value.title || 'New page'}</h1>
      <div className="halves">
        <div className="stack">
          <DraftForm action="Save Page" draft={draft} name="page">
            <div className="fields">
              <Words path="title" label="Title" required maxLength={80} />
              {slug ? (
                <Field label="Address" value={`/${slug}`} readOnly />
              ) : (
                <Words
                  path="address"
                  label="Address"
                  placeholder={`/${addressOf(draft.value)}`}
                  autoCapitalize="none"
                />
              )}
            </div>
            {slug === ABOUT_PAGE && <Words path="headline" label="Headline" />}
            <Words path="lead" label="A line under the title" />
            <BodyEditor stems={content.stems} />
            {slug === ABOUT_PAGE && <AboutFields />}
            <Paragraphs path="description" label="What search engines say of it" rows={2} />
            {slug !== ABOUT_PAGE && (
              <div className="checks">
                <Switch path="menu" label="In the menu" />
                <Switch path="footer" label="In the footer" />
                {!isRequiredPage(slug) && <Switch path="hidden" label="Hidden" />}
              </div>
            )}
          </DraftForm>
          {slug && !isRequiredPage(slug) && (
            <details className="disclosure">
              <summary>Delete this page</summary>
              <ActionForm action="Delete Page" quiet submit={remove} />
            </details>
          )}
        </div>
        <PagePreview page={draft.value} content={content} />
      </div>
    </div>
  );
}

function AboutFields(): ReactNode {
  const { value: values = [], set } = useValue<NonNullable<Page['values']>>('values');
  return (
    <>
      <h2 className="label">Our values</h2>
      <Reorderable items={values} nameOf={({ title }) => title || 'New value'} least={0} onChange={set}>
        {(_, index) => (
          <>
            <Words path={`values[${index}].title`} label="Value" required />
            <Paragraphs path={`values[${index}].text`} label="What it means" required />
          </>
        )}
      </Reorderable>
      <AddButton onClick={() => set([...values, { title: '', text: '' }])}>Add a Value</AddButton>
      <Paragraphs path="mission" label="Our mission" rows={2} />
    </>
  );
}
