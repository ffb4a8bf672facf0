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
  const shown = auth.session ?? auth.interrupted;
  return (
    <CountryForms value={countryForms}>
      {!auth.session && <SignInScreen name={settings.name} auth={auth} />}
      {shown && (
        // The key remounts the admin when the user or role changes, which discards the cached data and open forms.
        <QueryCacheProvider key={`${shown.id} ${shown.role}`}>
          <Frame settings={settings} session={shown} isLocked={!auth.session} signOut={auth.signOut} />
        </QueryCacheProvider>
      )}
    </CountryForms>
  );
});
