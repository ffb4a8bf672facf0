import './account.css';
import { useState, type ReactNode } from 'react';
import { TabPanel, Tabs } from '../../components/controls/Tabs.tsx';
import { Loading } from '../../components/feedback/Loading.tsx';
import { Message } from '../../components/feedback/Message.tsx';
import type { CountryForm } from '../../domain/customers/address.ts';
import { CountryForms } from '../address/AddressFields.tsx';
import { island } from '../Boundary.tsx';
import { Cards } from './Cards.tsx';
import { SavedAddress, SavedProfile } from './Details.tsx';
import { FindOrders } from './FindOrders.tsx';
import { ForgetBrowser } from './ForgetBrowser.tsx';
import { MailedLink } from './MailedLink.tsx';
import { Orders } from './Orders.tsx';
import { useAccount } from './use-account.ts';

const TABS = ['Orders', 'Profile', 'Addresses', 'Payment'];

export const Account = island(function Account({ countryForms }: { countryForms: CountryForm[] }): ReactNode {
  const { account, reload, showDetails, forgetBrowser } = useAccount();
  const [tab, setTab] = useState('Orders');

  if (account === 'loading') return <Loading label="Loading your account..." />;
  if ('error' in account) {
    return (
      <Message title="We could not load your account" text={account.error.userMessage}>
        <button className="button" type="button" onClick={() => void reload()}>
          Try Again
        </button>
      </Message>
    );
  }

  const { orders, details } = account;
  const knowsSomething = orders.length > 0 || details.profile || details.address;
  return (
    <div className="account">
      <div className="stack account__main">
        <MailedLink onOpened={reload} />
        <Tabs label="Your account" tabs={TABS} current={tab} onSelect={setTab} />
        <TabPanel tab="Orders" current={tab}>
          <Orders orders={orders} />
        </TabPanel>
        <TabPanel tab="Profile" current={tab}>
          <SavedProfile details={details} onChange={showDetails} />
        </TabPanel>
        <TabPanel tab="Addresses" current={tab}>
          <CountryForms value={countryForms}>
            <SavedAddress details={details} onChange={showDetails} />
          </CountryForms>
        </TabPanel>
        <TabPanel tab="Payment" current={tab}>
          <Cards orders={orders} />
        </TabPanel>
      </div>
      <div className="account__aside">
        <FindOrders />
        {knowsSomething && <ForgetBrowser forget={forgetBrowser} />}
      </div>
    </div>
  );
});
