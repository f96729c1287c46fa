import type { JSX } from 'preact';
import { EveningHeading } from '../../evening/evening-heading.tsx';
import { useLogo } from '../../evening/use-logo.ts';

/** The evening's logo and title, if it has either. */
export function Letterhead({ title = null }: { title: string | null | undefined }): JSX.Element | null {
  return useLogo().logo || title ? <EveningHeading title={title} /> : null;
}
