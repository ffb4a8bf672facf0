import './frame.css';
import { useStore } from '@nanostores/react';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { Notice } from '../../../components/feedback/Notice.tsx';
import type { Settings } from '../../../domain/settings.schema.ts';
import { BRAND_PATHS } from '../../../domain/showcase/brand.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { queries } from '../data/queries.ts';
import { followLink } from '../navigation/links.ts';
import { $screens, $unsaved, followAddress, type OpenScreen } from '../navigation/screens.ts';
import { AdminContext } from '../parts/admin-context.ts';
import { PublishBar } from '../publishing/PublishBar.tsx';
import type { AdminSession } from '../staff/use-session.ts';
import { ignoreStrayClick } from './double-clicks.ts';
import { Menu } from './Menu.tsx';
import { Problems } from './Problems.tsx';
import { ScreenView } from './ScreenView.tsx';
import { routeOf } from './sections.ts';

interface Props {
  settings: Settings;
  session: AdminSession;
  /** True after the session has ended. The frame is then hidden but stays mounted, so that unsaved input is kept. */
  isLocked: boolean;
  signOut(): Promise<void>;
}

/** The signed-in admin: the menu, the site's status and every open screen, of which one is visible. */
export function Frame({ settings, session, isLocked, signOut }: Props): ReactNode {
  const { unconfigured, id } = session;
  // Invited staff have an id, and start on Today. Whoever used the admin password starts on Inventory.
  useLayoutEffect(() => followAddress(id ? adminPaths.today : adminPaths.inventory), [id]);
  const screens = useStore($screens);
  const showing = screens.at(-1);
  const client = useQueryClient();
  const today = useQuery(queries.today);
  const { refetch: refetchToday } = today;
  // The menu's counts are refreshed on each move to another screen.
  useEffect(() => void refetchToday({ cancelRefetch: false }), [refetchToday, showing?.key]);
  // Once the user has signed in again, refetch the queries that failed while they were signed out.
  useEffect(
    () =>
      void (
        isLocked || client.refetchQueries({ type: 'active', predicate: ({ state }) => state.error !== null })
      ),
    [client, isLocked],
  );

  const route = routeOf(showing?.path ?? '');

  const title = `${route?.title ?? 'Not found'} | ${settings.name} admin`;
  useEffect(() => void (document.title = title), [title]);

  return (
    <AdminContext value={{ settings, actor: session, today }}>
      <div
        className="office"
        hidden={isLocked}
        onClickCapture={ignoreStrayClick}
        onClick={(event) => followLink(event, () => void client.invalidateQueries())}
      >
        {/* Preloads the logo, so that a packing slip never prints without it. */}
        {settings.logo && <img src={BRAND_PATHS.plate} alt="" hidden />}
        <Menu current={route?.section} signOut={signOut} />
        <main className="office__main stack" id={isLocked ? undefined : 'main'} tabIndex={-1}>
          {session.role === 'owner' && <PublishBar />}
          <Notice>{unconfigured.length > 0 && `Not set up yet: ${unconfigured.join(', ')}.`}</Notice>
          <Problems />
          <UnsavedNotices screens={screens.slice(0, -1)} />
          {screens
            .toSorted((a, b) => a.key - b.key)
            .map((screen) => (
              <ScreenView key={screen.key} screen={screen} isShowing={screen === showing} />
            ))}
        </main>
      </div>
    </AdminContext>
  );
}

function UnsavedNotices({ screens }: { screens: OpenScreen[] }): ReactNode {
  const unsaved = useStore($unsaved);
  return screens
    .filter(({ key }) => unsaved.includes(key))
    .map(({ key, path, search }) => (
      <Notice key={key}>
        Not saved yet: <a href={path + search}>{routeOf(path)?.title}</a>
      </Notice>
    ));
}
