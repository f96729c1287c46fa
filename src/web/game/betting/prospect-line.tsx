import './prospect-line.css';
import type { JSX } from 'preact';
import type { Prospect } from './lead.ts';

export function ProspectLine({ prospect }: { prospect: Prospect | undefined }): JSX.Element | null {
  return prospect ? <span class={`prospect${prospect.leads ? ' leads' : ''}`}>{prospect.text}</span> : null;
}
