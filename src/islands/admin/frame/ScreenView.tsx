import { type ReactNode, Suspense, useEffect, useRef } from 'react';
import { Loading } from '../../../components/feedback/Loading.tsx';
import { Message } from '../../../components/feedback/Message.tsx';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { Boundary } from '../../Boundary.tsx';
import type { OpenScreen } from '../navigation/screens.ts';
import { ScreenContext } from '../navigation/use-screen.ts';
import { useAdmin } from '../parts/admin-context.ts';
import { mayOpen, routeOf } from './sections.ts';

export function ScreenView({ screen, isShowing }: { screen: OpenScreen; isShowing: boolean }): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  // Focus the screen when it is shown, because the link that had the keyboard's focus may now be hidden.
  useEffect(() => void (isShowing && root.current?.focus({ preventScroll: true })), [isShowing]);

  return (
    <div className="screen stack" ref={root} tabIndex={-1} hidden={!isShowing}>
      <ScreenContext value={{ ...screen, isShowing }}>
        <Boundary advice="Save your changes on the other screens first.">
          <Suspense fallback={<Loading label="Loading..." />}>
            <Content path={screen.path} />
          </Suspense>
        </Boundary>
      </ScreenContext>
    </div>
  );
}

function Content({ path }: { path: string }): ReactNode {
  const { actor } = useAdmin();
  const route = routeOf(path);
  if (!route) return <Message as="h1" title="Not found" text="The admin has no screen at this address." />;

  const { section, id } = route;
  if (!mayOpen(actor, section) || (id === 'new' && actor.role !== 'owner'))
    return <Message as="h1" title="For owners" text={`Only an owner can open ${route.title}.`} />;
  if (id && section.record) return <section.record.Screen id={id} />;
  return (
    <>
      <div className="row row--apart">
        <h1 className="title">{section.name}</h1>
        {/*
         * The guide opens in a new tab, because leaving this page would lose unsaved input and can sign the user
         * out.
         */}
        <a className="text-button screen-only" href={adminPaths.guide(section.guide)} target="_blank">
          Guide
        </a>
      </div>
      <section.List />
    </>
  );
}
