import './look.css';
import type { ReactNode } from 'react';
import type { SettingsView } from '../../../server/content/settings.ts';
import { AwaitContent } from '../content/AwaitContent.tsx';
import { DraftForm } from '../content/fields.tsx';
import { useSettingsDraft } from '../content/SettingsForm.tsx';
import { TabbedScreen } from '../content/TabbedScreen.tsx';
import { BrandFields, CardFields, WordFields } from './BrandFields.tsx';
import { HomeFields } from './HomeFields.tsx';
import { HomePreview } from './HomePreview.tsx';

export default function LookScreen(): ReactNode {
  return <AwaitContent>{(content) => <Look content={content} />}</AwaitContent>;
}

/**
 * The tabs for editing the shop's look, beside a preview. They share one draft of the settings, so that the
 * preview shows the unsaved changes from every tab.
 */
function Look({ content }: { content: SettingsView }): ReactNode {
  const draft = useSettingsDraft(content.settings);
  const form = (fields: ReactNode): ReactNode => (
    <DraftForm action="Save Look" draft={draft} name="settings">
      {fields}
    </DraftForm>
  );
  return (
    <div className="look">
      <TabbedScreen
        label="Look"
        tabs={{
          Brand: form(<BrandFields />),
          'Home page': form(<HomeFields content={content} />),
          Products: form(<CardFields />),
          Words: form(<WordFields />),
        }}
      />
      <HomePreview content={{ ...content, settings: draft.value }} />
    </div>
  );
}
