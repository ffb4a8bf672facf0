import { useRef, useState, type ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { toast, toastError } from '../../../client/toast.ts';
import { Field, TextField } from '../../../components/forms/Field.tsx';
import { countOf } from '../../../domain/words.ts';
import type { AnnouncementWords, UpcomingDrop } from '../../../server/drops/plans.ts';
import type { Trial } from '../../../server/drops/trial.ts';
import { valuesOf } from '../../form-values.ts';
import { useChange } from '../../use-change.ts';
import { PictureField } from '../content/PictureField.tsx';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useSettings } from '../parts/admin-context.ts';
import { MailPreview } from './MailPreview.tsx';

interface Props {
  drop: UpcomingDrop;
  subscribers: number;
  save(words: AnnouncementWords): Promise<void>;
}

export function AnnouncementForm({
  drop: { opensAt, announcement, earlyLink },
  subscribers,
  save,
}: Props): ReactNode {
  const { contact } = useSettings();
  const form = useRef<HTMLFormElement>(null);
  const [uploaded, setUploaded] = useState<string>();
  const picture = uploaded ?? announcement?.picture;
  const [mail, setMail] = useState<{ subject: string; html: string }>();
  const { sending, run } = useChange();

  const wordsIn = (value: (name: string) => string): AnnouncementWords => ({
    text: value('announcement.text'),
    withEarlyLink: Boolean(value('withEarlyLink')),
    subject: value('announcement.subject') || undefined,
    picture: picture || undefined,
  });

  async function attempt(trial: Trial): Promise<void> {
    if (!form.current?.reportValidity()) return;
    const json = { trial, announcement: wordsIn(valuesOf(form.current)) };
    const error = await run(async () => {
      setMail(
        (await send(() => admin.drops[':opensAt'].$patch({ param: { opensAt: String(opensAt) }, json })))
          .mail,
      );
      if (trial === 'send') toast('Test sent', `To ${contact.email}`);
    });
    if (error) toastError('That did not work', error.userMessage);
  }

  return (
    <ActionForm
      ref={form}
      action={announcement ? 'Change the Announcement' : `Announce to ${countOf(subscribers, 'Subscriber')}`}
      deliberate
      saved={announcement?.text ?? ''}
      submit={({ value }) => save(wordsIn(value))}
    >
      {({ field }) => (
        <>
          <Field
            {...field('announcement.subject', 'Subject')}
            maxLength={150}
            defaultValue={announcement?.subject}
            placeholder="When the drop opens"
          />
          <TextField
            {...field('announcement.text', 'Announcement')}
            required
            maxLength={2000}
            defaultValue={announcement?.text}
            placeholder="The time, the products and a link are added for you."
          />
          <PictureField label="Picture at the top" picture={picture} onChange={setUploaded} />
          <label className="check">
            <input
              type="checkbox"
              name="withEarlyLink"
              disabled={!earlyLink}
              defaultChecked={announcement?.withEarlyLink}
            />
            With the early link
          </label>
          <div className="toolbar">
            <button
              className="text-button"
              type="button"
              aria-disabled={sending}
              onClick={() => void attempt('preview')}
            >
              Preview
            </button>
            <button
              className="text-button"
              type="button"
              aria-disabled={sending}
              onClick={() => void attempt('send')}
            >
              Send a test to {contact.email}
            </button>
          </div>
          {mail && <MailPreview {...mail} />}
        </>
      )}
    </ActionForm>
  );
}
