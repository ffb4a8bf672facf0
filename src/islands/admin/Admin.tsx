import './admin.css';
import type { ReactNode } from 'react';
import type { CountryForm } from '../../domain/customers/address.ts';
import type { Settings } from '../../domain/settings.schema.ts';
import { CountryForms } from '../address/AddressFields.tsx';
import { island } from '../Boundary.tsx';
import { QueryCacheProvider } from './data/QueryCacheProvider.tsx';
import { Frame } from './frame/Frame.tsx';
import { SignInScreen } from './staff/SignInScreen.tsx';
import { useSession } from './staff/use-session.ts';

export const Admin = island(function Admin({
  settings,
  countryForms,
}: {
  settings: Settings;
  countryForms: CountryForm[];
}): ReactNode {
  const auth = useSession();
  if (!auth.session) return <SignInScreen name={settings.name} auth={auth} />;
  return (
    <CountryForms value={countryForms}>
      <QueryCacheProvider>
        <Frame settings={settings} session={auth.session} signOut={auth.signOut} />
      </QueryCacheProvider>
    </CountryForms>
  );
});
