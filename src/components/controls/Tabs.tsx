import './tabs.css';
import type { KeyboardEvent, ReactNode } from 'react';

interface TabsProps {
  label: string;
  tabs: readonly string[];
  current: string;
  onSelect(tab: string): void;
}

export function Tabs({ label, tabs, current, onSelect }: TabsProps): ReactNode {
  function onKeyDown(event: KeyboardEvent): void {
    const at = tabs.indexOf(current);
    const moves: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    const to = moves[event.key];
    const tab = to === undefined || event.altKey || event.metaKey ? undefined : tabs.at(to % tabs.length);
    if (tab === undefined) return;
    event.preventDefault();
    onSelect(tab);
    document.getElementById(idOf('tab', tab))?.focus();
  }

  return (
    <div className="tabs" role="tablist" aria-label={label}>
      {tabs.map((tab) => (
        <button
          className="label"
          key={tab}
          id={idOf('tab', tab)}
          type="button"
          role="tab"
          aria-selected={tab === current}
          aria-controls={tab === current ? idOf('panel', tab) : undefined}
          tabIndex={tab === current ? 0 : -1}
          onClick={() => onSelect(tab)}
          onKeyDown={onKeyDown}
        >
          {tab}
        </button>
      ))}
    </div>
  );
}

interface PanelProps {
  tab: string;
  current: string;
  children: ReactNode;
}

/** One tab's content. It stays mounted while hidden, so that switching tabs does not lose what was typed. */
export function TabPanel({ tab, current, children }: PanelProps): ReactNode {
  return (
    <div id={idOf('panel', tab)} role="tabpanel" aria-labelledby={idOf('tab', tab)} hidden={tab !== current}>
      {children}
    </div>
  );
}

function idOf(part: 'tab' | 'panel', tab: string): string {
  return `${part}-${tab.toLowerCase().replace(/\W+/g, '-')}`;
}
