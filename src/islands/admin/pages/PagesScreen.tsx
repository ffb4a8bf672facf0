import './pages.css';
import type { ReactNode } from 'react';
import type { Content } from '../../../domain/content/content.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { AwaitContent } from '../content/AwaitContent.tsx';
import { SettingsForm } from '../content/SettingsForm.tsx';
import { TabbedScreen } from '../content/TabbedScreen.tsx';
import { MenuFields } from './MenuFields.tsx';
import { SizeGuides } from './SizeGuides.tsx';

export default function PagesScreen(): ReactNode {
  return (
    <AwaitContent>
      {({ pages, settings, sizeGuides }) => (
        <TabbedScreen
          label="Pages"
          tabs={{
            Pages: <PageList pages={pages} />,
            Menus: (
              <SettingsForm saved={settings} action="Save Menus">
                <MenuFields pages={pages} />
              </SettingsForm>
            ),
            'Size guides': <SizeGuides guides={sizeGuides} />,
          }}
        />
      )}
    </AwaitContent>
  );
}

function PageList({ pages }: Pick<Content, 'pages'>): ReactNode {
  return (
    <div className="stack">
      <div>
        <a className="button button--small" href={`${adminPaths.pages}/new`}>
          New Page
        </a>
      </div>
      <ul>
        {Object.entries(pages).map(([slug, { title, hidden, menu, footer }]) => (
          <li key={slug}>
            <a className="list-row" href={adminPaths.page(slug)}>
              <span className="line__name">{title || slug}</span>
              <span className="list-row__who small muted">/{slug}</span>
              <span className="row">
                {hidden && <span className="badge muted">Hidden</span>}
                {!hidden && menu && <span className="badge">In the menu</span>}
                {!hidden && footer && <span className="badge">In the footer</span>}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
