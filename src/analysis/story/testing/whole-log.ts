import { ChronicleReader } from '../chronicle.ts';
import { storyFrom } from '../story.ts';

export const chronicleOf = (changes) => new ChronicleReader().read(changes).chronicle;

export const storyOf = (changes) => storyFrom(new ChronicleReader().read(changes));
