import type { ReactNode } from 'react';
import { AwaitContent } from '../content/AwaitContent.tsx';
import { SettingsForm } from '../content/SettingsForm.tsx';
import { TabbedScreen } from '../content/TabbedScreen.tsx';
import { DetailFields } from './DetailFields.tsx';
import { ConnectionFields, ReminderFields } from './MarketingFields.tsx';
import { GiftCardFields, LimitFields, ReturnFields, TaxFields, WholesaleFields } from './RuleFields.tsx';
import { ShippingFields } from './ShippingFields.tsx';

const TABS = {
  Details: <DetailFields />,
  Shipping: <ShippingFields />,
  Returns: <ReturnFields />,
  Tax: <TaxFields />,
  Wholesale: <WholesaleFields />,
  'Gift Cards': <GiftCardFields />,
  Reminders: <ReminderFields />,
  Connections: <ConnectionFields />,
  Limits: <LimitFields />,
};

export default function SettingsScreen(): ReactNode {
  return (
    <AwaitContent>
      {({ settings }) => {
        const forms = Object.entries(TABS).map(([name, fields]) => [
          name,
          <SettingsForm saved={settings} action={`Save ${name}`}>
            {fields}
          </SettingsForm>,
        ]);
        return <TabbedScreen label="Settings" tabs={Object.fromEntries(forms)} />;
      }}
    </AwaitContent>
  );
}
