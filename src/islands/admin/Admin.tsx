import './admin.css';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { TabPanel, Tabs } from '../../components/controls/Tabs.tsx';
import { Loading } from '../../components/feedback/Loading.tsx';
import { Notice } from '../../components/feedback/Notice.tsx';
import type { Settings } from '../../domain/settings.schema.ts';
import { Boundary, island } from '../Boundary.tsx';
import { Gate } from './Gate.tsx';
import { SettingsContext } from './parts/settings.ts';
import { PublishBar } from './publishing/PublishBar.tsx';

const TABS = {
  Inventory: lazy(() => import('./stock/InventoryTab.tsx')),
  Orders: lazy(() => import('./orders/OrdersTab.tsx')),
  Quotes: lazy(() => import('./wholesale/QuotesTab.tsx')),
  Products: lazy(() => import('./catalogue/ProductsTab.tsx')),
  Codes: lazy(() => import('./discounts/CodesTab.tsx')),
  Inbox: lazy(() => import('./inbox/InboxTab.tsx')),
};

export const Admin = island(function Admin({ settings }: { settings: Settings }): ReactNode {
  const [unconfigured, setUnconfigured] = useState<string[] | null>(null);
  const [current, setCurrent] = useState('Inventory');
  // A tab stays mounted once opened, so that unsaved edits survive a look at another.
  const [opened, setOpened] = useState([current]);
  if (!unconfigured) return <Gate onOpen={setUnconfigured} />;

  function select(tab: string): void {
    setCurrent(tab);
    setOpened([...new Set([...opened, tab])]);
  }

  return (
    <SettingsContext value={settings}>
      <div className="stack">
        <div className="admin__head">
          <h1 className="title">Admin</h1>
          <PublishBar />
        </div>
        <Notice>{unconfigured.length > 0 && `Not set up yet: ${unconfigured.join(', ')}.`}</Notice>
        <Tabs label="Admin" tabs={Object.keys(TABS)} current={current} onSelect={select} />
        {Object.entries(TABS).map(([tab, Content]) => (
          <TabPanel key={tab} tab={tab} current={current}>
            <Boundary advice="Save your changes in the other tabs first.">
              <Suspense fallback={<Loading label="Loading..." />}>
                {opened.includes(tab) && <Content active={tab === current} />}
              </Suspense>
            </Boundary>
          </TabPanel>
        ))}
      </div>
    </SettingsContext>
  );
});
