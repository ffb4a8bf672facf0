import type { ReactNode } from 'react';
import { PhotoInput } from '../parts/PhotoInput.tsx';

interface Props {
  label: string;
  picture: string | undefined;
  /** Set for a logo or an icon, which keeps its see-through parts. */
  isLogo?: boolean;
  /** Called with the uploaded picture, or with "" when it is removed. */
  onChange(picture: string): void;
}

export function PictureField({ label, picture, isLogo, onChange }: Props): ReactNode {
  const name = label.toLowerCase();
  return (
    <div>
      <PhotoInput label={picture ? `Replace the ${name}` : label} isLogo={isLogo} onPhoto={onChange} />
      {picture && (
        <button className="text-button" type="button" onClick={() => onChange('')}>
          Remove the {name}
        </button>
      )}
    </div>
  );
}
