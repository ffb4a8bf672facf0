import { useState, type ReactNode } from 'react';
import { Field } from '../../../components/forms/Field.tsx';
import { networkName } from '../../../domain/content/menus.ts';
import { RemoveButton } from '../content/Reorderable.tsx';
import { Choice, Group, Link, useValue, Whole, Words } from '../content/fields.tsx';

const NETWORKS = ['instagram', 'tiktok', 'youtube', 'pinterest', 'threads', 'facebook', 'discord', 'spotify'];

export function DetailFields(): ReactNode {
  const { value: timeZone = '' } = useValue<string>('timeZone');
  const zones = [...new Set([timeZone, ...Intl.supportedValuesOf('timeZone')])].sort();
  return (
    <>
      <Group
        title="The shop"
        affects="On every page, e-mail and packing slip. The initials stand in for a logo and an icon."
      >
        <Words path="name" label="Name" required />
        <Words path="tagline" label="Tagline" required />
        <div className="fields">
          <Words path="monogram" label="Initials" required maxLength={3} />
          <Whole path="since" label="Year founded" required />
        </div>
      </Group>
      <Group
        title="Contact"
        affects="Shown to shoppers. Mail comes from this address, and the shop's own notices go to it."
      >
        <Words path="contact.email" label="E-mail address" type="email" required />
        <div className="fields">
          <Words path="contact.phone" label="Phone, if any" type="tel" />
          <Words path="contact.location" label="Location" required />
        </div>
      </Group>
      <Group title="Social links" affects="In the footer, and told to search engines.">
        <SocialLinks />
      </Group>
      <Group
        title="Orders and time"
        affects="Orders that exist keep their numbers. Dates, reports, and the times of sales and drops follow the time zone."
      >
        <div className="fields">
          <Words
            path="orderPrefix"
            label="Letters before an order's number"
            required
            autoCapitalize="characters"
          />
          <Choice
            path="timeZone"
            label="Time zone"
            options={Object.fromEntries(zones.map((zone) => [zone, zone.replaceAll('_', ' ')]))}
          />
        </div>
        <Link path="url" label="Web address, used where the host does not give one" required />
      </Group>
    </>
  );
}

function SocialLinks(): ReactNode {
  const { value: links = {}, set } = useValue<Record<string, string>>('social');
  const [name, setName] = useState('');

  function add(): void {
    const key = name
      .trim()
      .toLowerCase()
      .replace(/[.[\]]+/g, ' ');
    if (key) set({ ...links, [key]: links[key] ?? '' });
    setName('');
  }

  return (
    <>
      {Object.keys(links).map((key) => (
        <div className="field-row" key={key}>
          <Link path={`social.${key}`} label={networkName(key)} placeholder="https://" required />
          <RemoveButton
            name={networkName(key)}
            onClick={() => set(Object.fromEntries(Object.entries(links).filter(([each]) => each !== key)))}
          />
        </div>
      ))}
      <div className="field-row">
        <Field
          label="Another network"
          list="networks"
          maxLength={30}
          value={name}
          onChange={({ target }) => setName(target.value)}
          onKeyDown={(event) => event.key === 'Enter' && (event.preventDefault(), add())}
        />
        <button className="button button--small button--outline" type="button" onClick={add}>
          Add
        </button>
      </div>
      <datalist id="networks">
        {NETWORKS.filter((key) => !(key in links)).map((key) => (
          <option key={key} value={networkName(key)} />
        ))}
      </datalist>
    </>
  );
}
