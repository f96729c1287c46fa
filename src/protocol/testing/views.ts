import { stageView } from '../views/host-views.ts';

/** What the stage is sent of a table. It has all that any pure function of a screen reads. */
export const onStage = (table) => stageView(table, { connected: [], watching: 0, saving: true });
