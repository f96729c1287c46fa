import type { JSX } from 'preact';
import { EveningHeading } from '../../ui/evening/evening-heading.tsx';
import { useLogo } from '../../ui/evening/use-logo.ts';

/** The evening's logo and title, if it has either. */
export function Letterhead({ title = null }: { title: string | null | undefined }): JSX.Element | null {
  return useLogo().logo || title ? <EveningHeading title={title} /> : null;
}
