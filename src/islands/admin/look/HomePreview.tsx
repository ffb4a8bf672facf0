import '../../catalogue/cards.css';
import { Fragment, type ReactNode } from 'react';
import { Headline } from '../../../components/brand/Headline.tsx';
import { Picture } from '../../../components/catalogue/Picture.tsx';
import { AnnouncementBar } from '../../../components/showcase/AnnouncementBar.tsx';
import { HeroBanner } from '../../../components/showcase/HeroBanner.tsx';
import {
  CollectionTiles,
  Lookbook,
  SignUpSection,
  Story,
} from '../../../components/showcase/HomeSections.tsx';
import { isUpload, largestUrl } from '../../../domain/catalogue/picture.ts';
import { mapPictures } from '../../../domain/content/pictures.ts';
import type { SettingsFile } from '../../../domain/settings.schema.ts';
import { BRAND_PATHS } from '../../../domain/showcase/brand.ts';
import { collectionPages, collectionsIn } from '../../../domain/showcase/collections.ts';
import { isHexColor } from '../../../domain/showcase/colors.ts';
import { collectionTiles, featuredRow } from '../../../domain/content/home.ts';
import { ROW_LENGTH } from '../../../domain/showcase/limits.ts';
import { lookTokens } from '../../../domain/showcase/look.ts';
import { BLANK_HERO, USUAL_SECTIONS } from '../../../domain/showcase/showcase.ts';
import type { SettingsView } from '../../../server/content/settings.ts';
import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { PreviewFrame } from './PreviewFrame.tsx';

interface Shown {
  id: number;
  handle: string;
  name: string;
  category: string;
  isFeatured: boolean;
  price: string;
  picture: string | null;
}

/** The listed products, newest first. */
function useProducts(): Shown[] {
  const { data: inventory = [] } = useScreenQuery(queries.inventory);
  const { data: listed = [] } = useScreenQuery(queries.publicProducts);
  const pictures = new Map(inventory.map(({ id, picture }) => [id, picture]));
  return listed
    .map((product) => ({
      ...product,
      price: product.salePrice ?? product.price,
      picture: pictures.get(product.id) ?? null,
    }))
    .sort((a, b) => b.id - a.id);
}

/** A preview of the home page, drawn from `content`, which includes the settings that staff have not saved yet. */
export function HomePreview({ content }: { content: SettingsView }): ReactNode {
  const withStems = <T,>(value: T): T => mapPictures(value, (picture) => content.stems[picture] ?? picture);
  const settings = withStems(content.settings);
  const { name, logo, look = {}, home = USUAL_SECTIONS } = settings;
  const products = useProducts();
  const featured = featuredRow(products);
  const collections = collectionPages(withStems(collectionsIn(content)), products);
  const { ground, text, stone, accent = text } = look.colors ?? {};
  const colors = [ground, text, stone, accent].every(isHexColor) ? look.colors : undefined;

  const row = (title: string, shown: Shown[]): ReactNode => (
    <section className="page section">
      <Headline as="h2" look="title" text={title} />
      <div className="cards">
        {shown.slice(0, ROW_LENGTH).map((product) => (
          <Card key={product.id} product={product} isQuiet={look.quietCards ?? false} />
        ))}
      </div>
    </section>
  );

  function draw(section: NonNullable<SettingsFile['home']>[number]): ReactNode {
    const blank = { title: '', text: '', picture: '', button: '', href: '' };
    switch (section.kind) {
      case 'featured':
        return row(featured.title, featured.products);
      case 'collection': {
        const collection = collections.find(({ slug }) => slug === section.slug);
        return collection && row(collection.title, collection.products);
      }
      case 'collections':
        return <CollectionTiles tiles={collectionTiles(collections, ({ picture }) => picture)} />;
      case 'story':
        return <Story section={withDefaults({ ...blank, kind: 'story' }, section)} />;
      case 'lookbook':
        return <Lookbook section={withDefaults({ ...blank, kind: 'lookbook', pictures: [] }, section)} />;
      case 'signUp':
        return (
          <SignUpSection section={withDefaults({ ...blank, kind: 'signUp' }, section)}>
            <span className="input" />
          </SignUpSection>
        );
      case 'contact':
        return (
          <section className="page section">
            <Headline as="h2" text="Get in touch" />
          </section>
        );
    }
  }

  return (
    <PreviewFrame tokens={lookTokens({ colors, headlines: look.headlines })}>
      <header className="page look__bar wordmark">
        {logo ? <img src={isUpload(logo) ? largestUrl(logo) : BRAND_PATHS.logo} alt={name} /> : name}
      </header>
      <AnnouncementBar {...withDefaults({ text: '', href: '' }, settings.announcement)} />
      <HeroBanner
        hero={withDefaults(BLANK_HERO, settings.hero)}
        settings={settings}
        product={featured.products[0]}
        hasFeatured={home.some(({ kind }) => kind === 'featured')}
      />
      {home.map((section, index) => (
        <Fragment key={index}>{draw(section)}</Fragment>
      ))}
    </PreviewFrame>
  );
}

function withDefaults<T extends object>(defaults: T, fields: object = {}): T {
  return {
    ...defaults,
    ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)),
  };
}

function Card({
  product: { name, price, picture },
  isQuiet,
}: {
  product: Shown;
  isQuiet: boolean;
}): ReactNode {
  return (
    <div className="card">
      <div>
        <Picture source={picture} alt="" sizes="300px" />
        <div className="card__text">
          <span className="card__name">{name}</span>
          <span className="figure">${price}</span>
        </div>
      </div>
      {!isQuiet && (
        <div className="card__buy look__buy">
          <span className="button button--outline button--small">Add to Bag</span>
        </div>
      )}
    </div>
  );
}
