import { z } from 'zod';
import { contrastOf, isHexColor, MIN_CONTRAST } from './colors.ts';

const color = z.string().refine(isHexColor, { error: 'must be a color such as #1d2620', abort: true });

const colorsSchema = z
  .strictObject({ ground: color, text: color, stone: color, accent: color.optional() })
  .superRefine((colors, context) => {
    for (const name of ['text', 'accent'] as const) {
      const contrast = contrastOf(colors[name] ?? colors.text, colors.ground);
      if (!colors[name] || contrast >= MIN_CONTRAST[name]) continue;
      const message = `is too close to the background: its contrast is ${contrast}, and must be ${MIN_CONTRAST[name]}`;
      context.addIssue({ code: 'custom', path: [name], message });
    }
  });

/** The `look` section of shop.json. `colors` and `headlines` override content/theme.css. */
export const lookSchema = z.strictObject({
  colors: colorsSchema.optional(),
  headlines: z.enum(['wide', 'plain', 'serif']).optional(),
  /** Whether a product's card leaves out its stock count and its button. */
  quietCards: z.boolean().default(false),
  stockCounts: z.enum(['always', 'low']).default('always'),
  /** Whether a product is first shown with no size selected, so that the shopper has to choose one. */
  chooseSize: z.boolean().default(false),
});

export type Look = z.output<typeof lookSchema>;
