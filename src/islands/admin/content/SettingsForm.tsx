import type { ReactNode } from 'react';
import type { SettingsFile } from '../../../domain/settings.schema.ts';
import { DraftForm } from './fields.tsx';
import { useDraft, type Draft } from './use-draft.ts';
import { useSaveContent } from './use-save-content.ts';

export function useSettingsDraft(saved: SettingsFile): Draft<SettingsFile> {
  const save = useSaveContent();
  return useDraft(saved, ({ was, value }) => save({ settings: value, was: { settings: was } }));
}

/** A form for some of the settings. */
export function SettingsForm({
  saved,
  action,
  children,
}: {
  saved: SettingsFile;
  action: string;
  children: ReactNode;
}): ReactNode {
  return (
    <DraftForm action={action} draft={useSettingsDraft(saved)} name="settings">
      {children}
    </DraftForm>
  );
}
