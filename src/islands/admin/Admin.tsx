import './admin.css';
import type { ReactNode } from 'react';
import type { CountryForm } from '../../domain/customers/address.ts';
import type { Settings } from '../../domain/settings.schema.ts';
import { CountryForms } from '../address/AddressFields.tsx';
import { island } from '../Boundary.tsx';
import { QueryCacheProvider } from './data/QueryCacheProvider.tsx';
import { Frame } from './frame/Frame.tsx';
import { Gate } from './staff/Gate.tsx';
import { useSession } from './staff/use-session.ts';

export const Admin = island(function Admin({
  settings,
  countryForms,
}: {
  settings: Settings;
  countryForms: CountryForm[];
}): ReactNode {
  const door = useSession();
  if (!door.session) return <Gate name={settings.name} door={door} />;
  return (
    <CountryForms value={countryForms}>
      <QueryCacheProvider>
        <Frame settings={settings} session={door.session} signOut={door.signOut} />
      </QueryCacheProvider>
    </CountryForms>
  );
});
