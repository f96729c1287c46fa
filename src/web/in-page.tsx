// The entry of roulette.html: the whole game in one file, with no server.

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { TableDirectory } from '../room/storage/table-directory.ts';
import { startApp } from './app.tsx';
import { backendInPage, houseInPage } from './platform/in-page/backend.ts';
import { BrowserStore } from './platform/in-page/browser-store.ts';
import { common, inPageWords } from './platform/language/words.ts';
import { storageWorks } from './platform/storage/remember.ts';
import { IconButton } from './ui/icon.tsx';

const store = new BrowserStore();
const house = houseInPage(store);
const directory = new TableDirectory(house.services);

/** The newest tab takes over, so that two never run the croupier. The store would refuse the second write anyway. */
function useReplaced(): boolean {
  const [replaced, setReplaced] = useState(false);
  useLayoutEffect(() => {
    const tabs = new BroadcastChannel('la-roulette.tabs');
    tabs.onmessage = () => {
      // A game that is only in memory would be lost, and shares nothing with the other tab.
      if (store.hasUnsaved) return;
      setReplaced(true);
      void house.close();
    };
    tabs.postMessage('opened');
    return () => tabs.close();
  }, []);
  return replaced;
}

/** Whether both the game and its tokens would outlive the tab. */
function useSaving(): boolean {
  const [saving, setSaving] = useState(true);
  useLayoutEffect(() => {
    const keepsTokens = storageWorks();
    store.onChange = () => setSaving(store.saving && keepsTokens);
    store.onChange();
  });
  return saving;
}

function Frame({ screen }: { screen: JSX.Element }): JSX.Element {
  const words = inPageWords();
  const [warned, setWarned] = useState(false);
  const saving = useSaving();
  // Each new failure is announced, even if the last one was dismissed.
  useLayoutEffect(() => setWarned(false), [saving]);
  if (useReplaced()) {
    return (
      <main class="page">
        <h1>La Roulette</h1>
        <p role="status">{words.otherTab}</p>
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {words.playHere}
        </button>
      </main>
    );
  }
  return (
    <>
      {screen}
      {!saving && !warned && (
        <div class="unsaved" role="alert">
          <p>{words.notSaved}</p>
          <IconButton name="cross" label={common().close} onClick={() => setWarned(true)} />
        </div>
      )}
    </>
  );
}

addEventListener('beforeunload', (event) => {
  if (store.hasUnsaved) event.preventDefault();
});

startApp({
  backend: {
    ...backendInPage(house),
    owner: { tables: () => directory.list(), takeDesk: (code) => house.takeDesk(code) },
  },
  path: () => location.hash.slice(1) + (location.hash.includes('?') ? '' : location.search),
  address: (path) => `#${path}`,
  frame: (screen) => <Frame screen={screen} />,
});
