import { AxeBuilder } from '@axe-core/playwright';

/** WCAG 2.2 AA. The lines of the tapis are too thin a target by nature, and have the picker's large buttons instead. */
export async function accessibilityFaults(page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.filter(({ html }) => id !== 'target-size' || !html.includes('data-bet=')).map(({ html }) => `${id}: ${html}`),
  );
}

/** Lines of text that leave the screen, are clipped, or lie on one another. Chips may cover the tapis. */
export function layoutFaults(page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    // A name that has just come is fitted by an observer, later in this frame. Observers are called in order.
    await new Promise((resolve) =>
      new ResizeObserver((_, observer) => resolve(observer.disconnect())).observe(document.documentElement),
    );
    const root = document.querySelector('dialog[open]') ?? document.body;
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const faults = [];
    const lines = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const parent = node.parentElement;
      const text = node.data.trim();
      if (!text || parent.closest('.spoken-only, .wheel, .flying-chips, .boxes, .last-numbers, .notices, option'))
        continue;
      if (!parent.checkVisibility({ visibilityProperty: true })) continue;
      if (parent.closest('footer')?.checkVisibility({ opacityProperty: true }) === false) continue;
      const range = document.createRange();
      range.selectNodeContents(node);
      for (const { left, right, top, bottom } of range.getClientRects()) {
        // A line's box is taller than its letters.
        const line = { text, left, right, top: top + (bottom - top) / 4, bottom: bottom - (bottom - top) / 4 };
        let scrolls = false;
        let inSight = true;
        for (let box = parent; box && box !== document.body; box = box.parentElement) {
          const { overflowY } = getComputedStyle(box);
          if (overflowY === 'visible') continue;
          const frame = box.getBoundingClientRect();
          const outside = line.top < frame.top || line.bottom > frame.bottom;
          scrolls ||= overflowY === 'auto';
          inSight &&= !outside;
          if (left < frame.left - 1 || right > frame.right + 1 || (outside && !scrolls)) faults.push(`cut: ${text}`);
        }
        if (left < 0 || right > innerWidth + 1) faults.push(`off the screen: ${text}`);
        if (inSight) lines.push(line);
      }
    }
    for (const [index, a] of lines.entries()) {
      for (const b of lines.slice(index + 1)) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        if (across > 1 && Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top))
          faults.push(`${a.text} lies on ${b.text}`);
      }
    }
    return faults;
  });
}

/** Controls that leave the screen sideways, lie on one another, or let their own words out. */
export function controlFaults(page) {
  return page.evaluate(() => {
    const root = document.querySelector('dialog[open]') ?? document.body;
    const controls = [...root.querySelectorAll('button, a.button, input, select')]
      .filter((each) => each.checkVisibility() && !each.closest('.tapis, .spoken-only, .file-button'))
      .map((each) => ({ each, box: each.getBoundingClientRect(), name: each.ariaLabel ?? each.textContent }));
    const width = document.documentElement.clientWidth;
    const faults = document.documentElement.scrollWidth > width ? ['the page scrolls sideways'] : [];
    for (const [index, { each, box, name }] of controls.entries()) {
      if (box.left < -1 || box.right > width + 1) faults.push(`off the screen: ${name}`);
      if (each.matches('.button') && each.scrollWidth > each.clientWidth + 1) faults.push(`too narrow: ${name}`);
      for (const other of controls.slice(index + 1)) {
        if (other.each.parentElement !== each.parentElement) continue;
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        if (across > 1 && down > 1) faults.push(`${name} lies on ${other.name}`);
      }
    }
    return faults;
  });
}
