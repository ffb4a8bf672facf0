import './content.css';
import type { ReactNode } from 'react';
import type { SettingsView } from '../../../server/content/settings.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';

/** Loads the settings, pages and size guides, as staff last saved them. */
export function AwaitContent({ children }: { children(content: SettingsView): ReactNode }): ReactNode {
  return (
    <AwaitQuery query={useScreenQuery(queries.settings)} what="the settings">
      {children}
    </AwaitQuery>
  );
}
