import type { ReactNode } from 'react';
import { TabPanel, Tabs } from '../../../components/controls/Tabs.tsx';
import { useFilters } from '../navigation/use-screen.ts';

/** A set of tabs. The selected tab is kept in the URL's `tab` query parameter. */
export function TabbedScreen({ label, tabs }: { label: string; tabs: Record<string, ReactNode> }): ReactNode {
  const { filter, setFilters } = useFilters();
  const names = Object.keys(tabs);
  const current = names.find((name) => name === filter('tab')) ?? names[0] ?? '';
  return (
    <div className="stack tabbed">
      <Tabs label={label} tabs={names} current={current} onSelect={(tab) => setFilters({ tab })} />
      {names.map((name) => (
        <TabPanel key={name} tab={name} current={current}>
          {tabs[name]}
        </TabPanel>
      ))}
    </div>
  );
}
