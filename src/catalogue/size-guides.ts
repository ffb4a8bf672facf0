import { z } from 'zod';
import file from '../../content/size-guides.json' with { type: 'json' };

const guideSchema = z
  .strictObject({ note: z.string(), columns: z.array(z.string()), rows: z.array(z.array(z.string())) })
  .refine(
    ({ columns, rows }) => rows.every((row) => row.length === columns.length),
    'each row needs one cell for each column',
  );

export type SizeGuide = z.infer<typeof guideSchema>;

const result = z.record(z.string(), guideSchema).safeParse(file);
if (!result.success)
  throw new Error(`content/size-guides.json is not valid:\n${z.prettifyError(result.error)}`);

/** The size guides, keyed by product category. */
export const sizeGuides = new Map(Object.entries(result.data));
