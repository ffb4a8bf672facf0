import type { ReactNode } from 'react';
import { api, send } from '../../client/api.ts';
import type { KnownDetails } from '../../domain/customers/account.ts';
import { addressLines } from '../../domain/orders/order-words.ts';
import { AddressFields, readAddress } from '../address/AddressFields.tsx';
import { ProfileFields } from '../address/CustomerFields.tsx';
import { DetailCard } from './DetailCard.tsx';

interface Props {
  details: KnownDetails;
  onChange(details: KnownDetails): void;
}

export function SavedProfile({ details: { profile }, onChange }: Props): ReactNode {
  return (
    <DetailCard
      detail="profile"
      title="Contact details"
      lines={profile && [profile.name, profile.email]}
      fields={(errors) => <ProfileFields known={profile} errors={errors} />}
      save={({ value }) =>
        send(() => api.account.profile.$put({ json: { name: value('name'), email: value('email') } }))
      }
      onChange={onChange}
    />
  );
}

export function SavedAddress({ details: { profile, address }, onChange }: Props): ReactNode {
  return (
    <DetailCard
      detail="address"
      title="Shipping address"
      lines={address && addressLines({ name: profile?.name ?? '', address })}
      fields={(errors) => <AddressFields known={address} errors={errors} />}
      save={({ form }) => send(() => api.account.address.$put({ json: { address: readAddress(form) } }))}
      onChange={onChange}
    />
  );
}
