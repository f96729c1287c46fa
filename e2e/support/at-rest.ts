/**
 * Runs in the page: CSS animations end as they begin, so that a test never measures or taps a box that is still sliding
 * in. Two messages keep theirs, which only makes them late.
 */
export function atRest() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`:not(#not-loaded, .trouble), ::before, ::after {
    animation-duration: 0s !important;
    animation-delay: 0s !important;
    transition: none !important;
  }`);
  document.adoptedStyleSheets = [sheet];
}
