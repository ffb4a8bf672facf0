import type { ReactNode } from 'react';
import { SelectField } from '../../../components/forms/Field.tsx';
import type { Content } from '../../../domain/content/content.ts';
import { headerLinks, supportLinks } from '../../../domain/content/menus.ts';
import { Group, useValue } from '../content/fields.tsx';
import { Reorderable } from '../content/Reorderable.tsx';
import { useCategories } from '../content/use-categories.ts';

export function MenuFields({ pages }: Pick<Content, 'pages'>): ReactNode {
  const categories = useCategories();
  const { value: listed = [], set } = useValue<string[]>('menuCategories');
  const chosen = listed.filter((category) => categories.includes(category));
  return (
    <>
      <Group
        title="Shop menu"
        affects="Its categories, after the collections that are in the menu. With none chosen, the first four show."
      >
        <Reorderable items={chosen} nameOf={String} least={0} onChange={set} />
        <SelectField
          label="Add a category"
          value=""
          onChange={({ target }) => set([...chosen, target.value])}
        >
          <option value="" />
          {categories
            .filter((category) => !chosen.includes(category))
            .map((category) => (
              <option key={category}>{category}</option>
            ))}
        </SelectField>
      </Group>
      <Group title="Header" affects="A page joins it when you tick “In the menu” on that page.">
        <LinkOrder path="menuOrder" linksIn={(order) => headerLinks(pages, order)} />
      </Group>
      <Group title="Footer" affects="Its Support column. The policies are always below it.">
        <LinkOrder path="footerOrder" linksIn={(order) => supportLinks(pages, order)} />
      </Group>
    </>
  );
}

function LinkOrder({
  path,
  linksIn,
}: {
  path: string;
  linksIn(order?: string[]): ReturnType<typeof headerLinks>;
}): ReactNode {
  const { value, set } = useValue<string[]>(path);
  return (
    <Reorderable
      items={linksIn(value)}
      nameOf={({ label }) => label}
      onChange={(links) => set(links.map(({ href }) => href))}
    />
  );
}
