import { POCKET_RADIUS } from '../../src/web/game/wheel/shape.ts';

/** The figures painted beside the pocket that holds the ball's centre, if the ball can be seen. */
export const pocketsUnderBall = (page) =>
  page.evaluate((radius) => {
    const ball = document.querySelector('.wheel:not(.out-of-shot) .ball');
    const { x, y, width, height } = ball.getBoundingClientRect();
    if (getComputedStyle(ball.parentElement).opacity !== '1') return [];
    return [...ball.closest('.wheel').querySelectorAll('.rotor text')]
      .filter((figure) => {
        const pocket = new DOMPoint(0, -100 * radius).matrixTransform(figure.getScreenCTM());
        return Math.hypot(pocket.x - x - width / 2, pocket.y - y - height / 2) < width / 4;
      })
      .map((figure) => Number(figure.textContent));
  }, POCKET_RADIUS);
