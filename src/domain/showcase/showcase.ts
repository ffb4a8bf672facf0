// The shop's promotional content: the announcement and the home page.
import type { z } from 'zod';
import type { announcementSchema, heroSchema, sectionSchema } from './showcase.schema.ts';

export type Announcement = z.output<typeof announcementSchema>;
export type Hero = z.output<typeof heroSchema>;
export type Section = z.output<typeof sectionSchema>;

export const BLANK_HERO: Hero = {
  headline: '',
  text: '',
  button: '',
  href: '',
  picture: '',
  layout: 'split',
  phonePicture: '',
  showsHeadline: true,
};

export const USUAL_SECTIONS: Section[] = [{ kind: 'featured' }, { kind: 'collections' }, { kind: 'contact' }];

/**
 * The kinds of section that the home page can have only once. They have no settings, so a second would be
 * identical.
 */
export const ONCE_ONLY = USUAL_SECTIONS.map(({ kind }) => kind);
