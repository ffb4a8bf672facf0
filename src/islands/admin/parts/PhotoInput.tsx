import { useState, type ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { redrawLogo, shrinkPhoto } from '../../../client/admin/shrink-photo.ts';
import { ApiError, send } from '../../../client/api.ts';
import { Field } from '../../../components/forms/Field.tsx';

interface Props {
  label: string;
  name?: string;
  /** What the server found wrong with the pictures, when the form was saved. */
  error?: string | undefined;
  multiple?: boolean;
  /** Set for a logo or an icon, which keeps its see-through parts. */
  isLogo?: boolean | undefined;
  /** Called for each uploaded photo, with the name under which the server stored it. */
  onPhoto(src: string): void;
}

export function PhotoInput({ label, name, error, multiple, isLogo, onPhoto }: Props): ReactNode {
  const [uploading, setUploading] = useState(false);
  const [problem, setProblem] = useState('');

  async function upload(input: HTMLInputElement): Promise<void> {
    const problems: string[] = [];
    setUploading(true);
    // An invalid input blocks the surrounding form's Save until the uploads finish.
    input.setCustomValidity('Please wait for the photos to upload.');
    for (const file of [...(input.files ?? [])]) {
      try {
        const json = isLogo ? { png: await redrawLogo(file) } : { jpeg: await shrinkPhoto(file) };
        onPhoto((await send(() => admin.photos.$post({ json }))).src);
      } catch (error) {
        problems.push(`${file.name}: ${error instanceof ApiError ? error.userMessage : whyUnreadable(file)}`);
      }
    }
    input.value = '';
    input.setCustomValidity('');
    setProblem(problems.join(' '));
    setUploading(false);
  }

  return (
    <Field
      label={uploading ? 'Uploading...' : label}
      name={name}
      error={problem || error}
      type="file"
      accept="image/*"
      multiple={multiple}
      onChange={({ target }) => void upload(target)}
    />
  );
}

function whyUnreadable({ name }: File): string {
  return /\.hei[cf]$/i.test(name)
    ? 'This browser cannot read HEIC. Make it a JPEG first: on a Mac, open it in Preview and choose File, Export. On an iPhone, upload it from Safari, or choose Most Compatible in Settings, Camera, Formats.'
    : 'This browser cannot read it as a picture.';
}
