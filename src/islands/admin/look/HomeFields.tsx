import type { ReactNode } from 'react';
import { SelectField } from '../../../components/forms/Field.tsx';
import { largestUrl } from '../../../domain/catalogue/picture.ts';
import type { SettingsFile } from '../../../domain/settings.schema.ts';
import { categorySlug, collectionsIn } from '../../../domain/showcase/collections.ts';
import { MAX_LOOKS } from '../../../domain/showcase/limits.ts';
import { USUAL_SECTIONS } from '../../../domain/showcase/showcase.ts';
import type { SettingsView } from '../../../server/content/settings.ts';
import { Choice, Group, Link, Paragraphs, Switch, useValue, Words } from '../content/fields.tsx';
import { Reorderable } from '../content/Reorderable.tsx';
import { useCategories } from '../content/use-categories.ts';
import { PhotoInput } from '../parts/PhotoInput.tsx';
import { Pictured } from './BrandFields.tsx';

type Section = NonNullable<SettingsFile['home']>[number];

const SECTION_NAMES: Record<Section['kind'], string> = {
  featured: 'Featured products',
  collection: 'A collection',
  story: 'A picture with words',
  lookbook: 'A lookbook row',
  signUp: 'The sign-up',
  collections: 'Tiles of the collections',
  contact: 'The contact form',
};

export function HomeFields({ content }: { content: SettingsView }): ReactNode {
  const { value: sections = USUAL_SECTIONS, set } = useValue<Section[]>('home');
  const { value: tagline } = useValue<string>('tagline');
  const collections = Object.fromEntries([
    ...useCategories().map((category) => [categorySlug(category), category]),
    ...collectionsIn(content).map(({ slug, title }) => [slug, title]),
  ]);
  const blanks: Section[] = [
    { kind: 'collection', slug: Object.keys(collections)[0] ?? '' },
    { kind: 'story', title: '' },
    { kind: 'lookbook', pictures: [] },
    { kind: 'signUp' },
    ...USUAL_SECTIONS.filter(({ kind }) => !sections.some((each) => each.kind === kind)),
  ];

  return (
    <>
      <Group
        title="Hero"
        affects="A picture is cropped about its middle. Without one, the first featured product shows."
      >
        <Choice
          path="hero.layout"
          label="Layout"
          options={{ split: 'Words beside the picture', full: 'Picture across the page' }}
        />
        <Pictured path="hero.picture" label="Picture" />
        <Pictured path="hero.phonePicture" label="Upright picture for phones" />
        <Switch path="hero.showsHeadline" label="Show a headline" usually />
        <Words path="hero.headline" label="Headline" maxLength={80} placeholder={tagline} />
        <Words path="hero.text" label="Words below it" maxLength={300} />
        <div className="fields">
          <Words path="hero.button" label="Button" maxLength={30} placeholder="Shop now" />
          <Link path="hero.href" label="The button's link" placeholder="/products" />
        </div>
      </Group>
      <Group
        title="Sections"
        affects="Below the hero, in this order. A drop that is coming shows above them."
      >
        <Reorderable items={sections} nameOf={({ kind }) => SECTION_NAMES[kind]} least={0} onChange={set}>
          {({ kind }, index) => (
            <SectionFields
              kind={kind}
              path={`home[${index}]`}
              collections={collections}
              stems={content.stems}
            />
          )}
        </Reorderable>
        <SelectField
          label="Add a section"
          value=""
          onChange={({ target }) => set([...sections, ...blanks.filter(({ kind }) => kind === target.value)])}
        >
          <option value="" />
          {blanks.map(({ kind }) => (
            <option key={kind} value={kind}>
              {SECTION_NAMES[kind]}
            </option>
          ))}
        </SelectField>
      </Group>
    </>
  );
}

interface Props extends Pick<SettingsView, 'stems'> {
  kind: Section['kind'];
  path: string;
  /** The title of each collection and category, by slug. */
  collections: Record<string, string>;
}

function SectionFields({ kind, path, collections, stems }: Props): ReactNode {
  const { value: slug = '' } = useValue<string>(`${path}.slug`);
  switch (kind) {
    case 'collection':
      return (
        <Choice
          path={`${path}.slug`}
          label="Collection"
          options={{ [slug]: 'One that is gone', ...collections }}
        />
      );
    case 'story':
      return (
        <>
          <Words path={`${path}.title`} label="Title" required maxLength={80} />
          <Paragraphs path={`${path}.text`} label="Words" maxLength={2000} />
          <Pictured path={`${path}.picture`} label="Picture" />
          <div className="fields">
            <Words path={`${path}.button`} label="Button" maxLength={30} placeholder="See more" />
            <Link path={`${path}.href`} label="Link, if any" placeholder="/about" />
          </div>
        </>
      );
    case 'lookbook':
      return (
        <>
          <div className="fields">
            <Words path={`${path}.title`} label="Title" maxLength={80} />
            <Link path={`${path}.href`} label="Link, if any" placeholder="/lookbook" />
          </div>
          <Looks path={`${path}.pictures`} stems={stems} />
        </>
      );
    case 'signUp':
      return (
        <>
          <Words path={`${path}.title`} label="Title" maxLength={80} placeholder="Be the first to know" />
          <Words path={`${path}.text`} label="Words" maxLength={300} />
        </>
      );
    default:
      return null;
  }
}

function Looks({ path, stems }: Pick<Props, 'path' | 'stems'>): ReactNode {
  const { value: pictures = [], set, field } = useValue<string[]>(path);
  return (
    <>
      <div className="row">
        {pictures.map((picture, index) => (
          <button key={index} type="button" title="Remove" onClick={() => set(pictures.toSpliced(index, 1))}>
            <img
              className="look__thumbnail"
              src={largestUrl(stems[picture] ?? picture)}
              alt={`Remove picture ${index + 1}`}
            />
          </button>
        ))}
      </div>
      <PhotoInput
        {...field(`Pictures, up to ${MAX_LOOKS}`)}
        multiple
        onPhoto={(picture) => set((earlier = []) => [...earlier, picture])}
      />
    </>
  );
}
