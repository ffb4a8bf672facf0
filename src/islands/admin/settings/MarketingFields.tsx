import type { ReactNode } from 'react';
import { Check } from '../../../components/forms/Check.tsx';
import type { SettingsFile } from '../../../domain/settings.schema.ts';
import { USUAL_REMINDERS } from '../../../domain/subscribers/reminders.ts';
import { Group, Link, Paragraphs, Switch, useValue, Words } from '../content/fields.tsx';
import { CopyField } from '../parts/CopyField.tsx';

export function ReminderFields(): ReactNode {
  const fieldsOf = (kind: keyof typeof USUAL_REMINDERS, label: string): ReactNode => (
    <>
      <Switch path={`reminders.${kind}.on`} label={label} usually />
      <Words
        path={`reminders.${kind}.subject`}
        label="Subject"
        maxLength={150}
        placeholder={USUAL_REMINDERS[kind].subject}
      />
      <Paragraphs
        path={`reminders.${kind}.text`}
        label="Words"
        maxLength={2000}
        placeholder={USUAL_REMINDERS[kind].text}
      />
    </>
  );
  return (
    <>
      <Group
        title="A checkout that was left"
        affects="One e-mail, four hours later, to a shopper who ticked the box for mail and has not ordered, if the items are in stock. Both e-mails need your returns address."
      >
        {fieldsOf('checkout', 'Send a reminder')}
      </Group>
      <Group
        title="After a delivery"
        affects="One e-mail, three days after you mark an order as delivered, to a buyer who ticked that box."
      >
        {fieldsOf('review', 'Ask for a review')}
      </Group>
    </>
  );
}

export function ConnectionFields(): ReactNode {
  const { value: webhook, saved, set } = useValue<NonNullable<SettingsFile['webhook']>>('webhook');
  const newSecret = (): string =>
    `whsec_${btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(24))))}`;
  return (
    <>
      <Group
        title="Advertising"
        affects="Each is told of views, adds, checkouts and purchases. The privacy page then names it, and lets shoppers opt out. Try it in a private window: signed-in staff are left out."
      >
        <Link path="pixels.meta" label="Meta pixel id" inputMode="numeric" />
        <Link path="pixels.tiktok" label="TikTok pixel id" />
        <Link path="pixels.googleAnalytics" label="Google Analytics measurement id" placeholder="G-" />
      </Group>
      <Group
        title="Product feeds"
        affects="Give the address to the network, which fetches your products and their stock by itself."
      >
        <CopyField
          label="For Meta and TikTok"
          value={`${location.origin}/api/feed.xml?for=meta`}
          action="Copy"
        />
        <CopyField label="For Google" value={`${location.origin}/api/feed.xml`} action="Copy" />
      </Group>
      <Group
        title="Webhook"
        affects="Tells Zapier, Klaviyo or a bookkeeper of orders that are paid, shipped or refunded, and of who joins or leaves your list, within five minutes."
      >
        <Check
          checked={Boolean(webhook)}
          onChange={(isOn) => set(isOn ? (saved ?? { url: '', secret: newSecret() }) : undefined)}
        >
          Send these events
        </Check>
        {webhook && (
          <>
            <Link path="webhook.url" label="To this address" placeholder="https://" required />
            <CopyField label="Signing secret" value={webhook.secret} action="Copy" />
            {!saved && <p className="small muted">This secret is new, so give it to the service.</p>}
          </>
        )}
      </Group>
    </>
  );
}
