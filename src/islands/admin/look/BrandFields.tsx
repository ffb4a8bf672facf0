import type { ReactNode } from 'react';
import { Field } from '../../../components/forms/Field.tsx';
import {
  contrastOf,
  DARK,
  isHexColor,
  LIGHT,
  MIN_CONTRAST,
  type Colors,
} from '../../../domain/showcase/colors.ts';
import { USUAL_WORDS } from '../../../domain/showcase/words.ts';
import { Choice, Group, Switch, useValue, Words } from '../content/fields.tsx';
import { PictureField } from '../content/PictureField.tsx';

/** A picture field for the value at `path`, such as "logo", in the settings that are being edited. */
export function Pictured({
  path,
  label,
  isLogo = false,
}: {
  path: string;
  label: string;
  isLogo?: boolean;
}): ReactNode {
  const { value, set } = useValue<string>(path);
  return (
    <PictureField
      label={label}
      picture={value}
      isLogo={isLogo}
      onChange={(picture) => set(picture || undefined)}
    />
  );
}

export function BrandFields(): ReactNode {
  return (
    <>
      <Group
        title="Logo"
        affects="An SVG or a PNG that suits the background. Without one, the shop's name and initials show."
      >
        <Pictured path="logo" label="Logo" isLogo />
        <Pictured path="favicon" label="Icon for browser tabs" isLogo />
        <Pictured path="socialPicture" label="Picture for shared links" />
      </Group>
      <Group
        title="Colors"
        affects="The shop, the card form and this admin. The other shades are worked out from these."
      >
        <ColorFields />
      </Group>
      <Group title="Type">
        <Choice
          path="look.headlines"
          label="Headlines"
          options={{ '': "The theme's own", wide: 'Wide capitals', plain: 'Plain', serif: 'Serif' }}
        />
      </Group>
    </>
  );
}

const COLOR_NAMES = {
  ground: 'Background',
  text: 'Text',
  accent: 'Accent',
  stone: 'Behind pictures',
} as const;

function ColorFields(): ReactNode {
  const { value: colors, set } = useValue<Colors>('look.colors');
  const choices = { Dark: DARK, Light: LIGHT, ...(colors && { "The theme's own": undefined }) };
  return (
    <>
      <div className="row">
        {Object.entries(choices).map(([name, preset]) => (
          <button
            className="button button--small button--outline"
            key={name}
            type="button"
            onClick={() => set(preset)}
          >
            {name}
          </button>
        ))}
      </div>
      {colors && (
        <div className="look__colors">
          {(['ground', 'text', 'accent', 'stone'] as const).map((name) => (
            <ColorField key={name} name={name} colors={colors} />
          ))}
        </div>
      )}
    </>
  );
}

function ColorField({ name, colors }: { name: keyof Colors; colors: Colors }): ReactNode {
  const { value = '', set, field } = useValue<string>(`look.colors.${name}`);
  const label = COLOR_NAMES[name];
  const shown = [value, colors.text].find(isHexColor) ?? '#000000';
  const least = name === 'text' || name === 'accent' ? MIN_CONTRAST[name] : 0;
  const contrast = contrastOf(shown, colors.ground);
  return (
    <div>
      <div className="field-row">
        <Field
          {...field(label)}
          value={value}
          placeholder={name === 'accent' ? 'As the text' : ''}
          spellCheck={false}
          autoCapitalize="none"
          onChange={({ target }) => set(target.value.trim().replace(/^(?=[0-9a-f]{6}$)/i, '#') || undefined)}
        />
        <input
          className="color-well"
          type="color"
          aria-label={`Pick: ${label}`}
          value={shown}
          onChange={({ target }) => set(target.value)}
        />
      </div>
      {least > 0 && value && (
        <p className={`small ${contrast < least ? 'tone-red' : 'muted'}`}>
          Contrast {contrast.toFixed(1)}: {contrast < least ? `too low, it needs ${least}` : 'good'}
        </p>
      )}
    </div>
  );
}

export function CardFields(): ReactNode {
  return (
    <>
      <Group title="Cards" affects="Wherever products are listed.">
        <Switch path="look.quietCards" label="Quiet cards, with no stock count or button" />
      </Group>
      <Group title="Choosing" affects="On cards and on a product's page.">
        <Choice
          path="look.stockCounts"
          label="Show how many are left"
          options={{ always: 'Always', low: 'Only when few are' }}
        />
        <Switch path="look.chooseSize" label="Shoppers must choose a size, and none is chosen for them" />
        <Switch path="logoDemo" label="Keep the Logo Placement page" usually />
      </Group>
    </>
  );
}

const WORD_LABELS: Record<keyof typeof USUAL_WORDS, string> = {
  emptyBag: 'In an empty bag',
  searchHint: 'In the search box',
  nothingFound: 'When a search finds nothing',
  contact: 'Beside the contact form',
  replyTime: 'We answer messages and quotes…',
};

export function WordFields(): ReactNode {
  const usual = new Map(Object.entries(USUAL_WORDS));
  return (
    <Group
      title="Your words"
      affects="The last is a promise, on pages and in mail, such as “within 24 hours”."
    >
      {Object.entries(WORD_LABELS).map(([name, label]) => (
        <Words key={name} path={`words.${name}`} label={label} placeholder={usual.get(name)} />
      ))}
    </Group>
  );
}
