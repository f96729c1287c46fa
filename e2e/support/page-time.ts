/** Runs in the page: table time stands still there too, until the test calls `passPageTime(ms)`. */
export function holdPageTime() {
  let now = 0;
  performance.now = () => now;
  window.passPageTime = (ms) => {
    now += ms;
  };
}
