// The faces of the animals that teams are named after. They are drawn here, since not every device has emoji.

/** A colour and a path, in a square from −12 to 12. */
export type Shape = readonly [colour: string, path: string];

interface Animal {
  /** In French and in English, with no accent. */
  readonly names: readonly string[];
  /** The right half, which is mirrored. */
  readonly half?: readonly Shape[];
  readonly profile?: readonly Shape[];
}

const [INK, WHITE, CREAM, BROWN, DARK] = ['#201612', '#fff', '#f3d9b1', '#96602f', '#57351b'];
const [GOLD, ORANGE, GREY, GREEN, BLUE] = ['#f0b83c', '#e8772a', '#98a0a8', '#4c9a45', '#3f8fcf'];

const oval = (colour: string, x: number, y: number, wide: number, high = wide): Shape => [
  colour,
  `M${x - wide} ${y}a${wide} ${high} 0 1 0 ${2 * wide} 0a${wide} ${high} 0 1 0 ${-2 * wide} 0`,
];
const head = (colour: string): Shape => oval(colour, 0, 1, 7.6, 7.2);
const roundEar = (colour: string, size = 2.7): Shape => oval(colour, 5.8, -5, size);
const EYE = oval(INK, 3, -0.6, 0.95);
const muzzle = (colour = CREAM): Shape[] => [oval(colour, 1.4, 4.3, 2.4, 2.1), oval(INK, 0, 2.9, 1.4, 1), EYE];
const SPOTS = [
  oval(DARK, 1.5, -4, 0.7),
  oval(DARK, 4.4, -3.2, 0.7),
  oval(DARK, 6, 0.6, 0.7),
  oval(DARK, 5.2, 3.6, 0.7),
];
const WHISKERS: Shape = [INK, 'M3 3.6l6.5-1v.4zM3 4.6l6.5 1v.4z'];

function birdOfPrey(body: string, hood: string): Shape[] {
  return [
    [body, 'M-8 9Q-8 2-5 0H4Q3 5 6 9Q-1 13-8 9'],
    [hood, 'M-7 4Q-8-8 0-8Q5-8 6-4L4 1V6L1 4-1 7-3 4-6 6z'],
    [GOLD, 'M4-4.5Q11-5 10 2Q8-.5 3 0z'],
    oval(GOLD, 1.4, -3.8, 1.4),
    oval(INK, 1.6, -3.8, 0.8),
  ];
}

export const ANIMALS: readonly Animal[] = [
  { names: ['aigle', 'eagle'], profile: birdOfPrey(DARK, WHITE) },
  { names: ['faucon', 'hawk', 'falcon'], profile: birdOfPrey(BROWN, '#4b5666') },
  {
    names: ['dauphin', 'dolphin'],
    profile: [
      [BLUE, 'M11 0L8-2Q6-6 1-6Q-1-9-4-9L-3-5Q-9-2-8 5L-10 8-6 7-3 9-5 5Q-4 1 1 1L0 5 4 1z'],
      oval(INK, 5.4, -2.2, 0.7),
    ],
  },
  {
    names: ['bison'],
    half: [
      [WHITE, 'M5-1Q12-2 9-8Q9-4 5-4.5z'],
      oval(DARK, 0, 0, 7, 8),
      oval(BROWN, 0, 3, 4.6, 6),
      oval(INK, 0, 6, 2.6, 1.6),
      oval(INK, 2.4, 0.8, 0.9),
    ],
  },
  {
    names: ['castor', 'beaver'],
    half: [roundEar(DARK, 1.9), head(BROWN), [WHITE, 'M.15 5.5h1.7v4H.15z'], ...muzzle()],
  },
  {
    names: ['loutre', 'otter'],
    half: [oval(DARK, 7, -2.6, 1.6), head(DARK), oval(CREAM, 0, 3, 6, 5), ...muzzle(WHITE), WHISKERS],
  },
  { names: ['ours', 'bear'], half: [roundEar(BROWN), head(BROWN), ...muzzle()] },
  {
    names: ['guepard', 'cheetah'],
    half: [roundEar(GOLD, 2.2), head(GOLD), ...SPOTS, [INK, 'M2.2-.5Q2 2 4 5Q2.8 2 3.2 0z'], ...muzzle(WHITE)],
  },
  { names: ['jaguar'], half: [roundEar(DARK, 2.4), head('#d98f2b'), ...SPOTS, ...muzzle(), WHISKERS] },
  {
    names: ['tigre', 'tiger'],
    half: [
      roundEar(ORANGE),
      head(ORANGE),
      [INK, 'M0-5.6l3 .8-3 .7zM0-3.4l2 .6-2 .6zM7.5 0l-3 1 3 1zM7 3.4l-2.6.4 1.8 1.4z'],
      ...muzzle(WHITE),
    ],
  },
  { names: ['lion'], half: [oval('#a8501c', 0, 0.4, 10.4), roundEar(GOLD, 2), head(GOLD), ...muzzle()] },
  {
    names: ['lynx'],
    half: [
      [INK, 'M5.4-7l1-4 .6 4z'],
      ['#c79b62', 'M1-5l5.4-4L7.5 0l2 6.5L0 8z'],
      head('#c79b62'),
      ...muzzle(WHITE),
      WHISKERS,
    ],
  },
  {
    names: ['renard', 'fox'],
    half: [[ORANGE, 'M0-5h2.5L7.5-9 8-1l1.5 3L0 9z'], [WHITE, 'M9.5 2Q3 0 .6 8.5z'], oval(INK, 0, 8, 1.3), EYE],
  },
  {
    names: ['loup', 'wolf', 'wolves'],
    half: [[GREY, 'M0-5h2.5L6.5-10 8-1l1.5 3L0 9z'], [WHITE, 'M9.5 2Q3 0 .6 8.5z'], oval(INK, 0, 8, 1.3), EYE],
  },
  {
    names: ['hibou', 'owl'],
    half: [
      [BROWN, 'M0-5l7.5-3.5L7 0z'],
      head(BROWN),
      oval(WHITE, 3.2, -0.2, 3.1),
      oval(INK, 3, -0.2, 1.5),
      [GOLD, 'M0 1.6l1.4 1L0 6z'],
    ],
  },
  {
    names: ['koala'],
    half: [
      oval(GREY, 7, -3, 4),
      oval(WHITE, 7.4, -3, 2.3),
      head(GREY),
      oval(INK, 0, 2.4, 1.8, 2.8),
      oval(INK, 3.8, 0, 0.9),
    ],
  },
  {
    names: ['panda'],
    half: [roundEar(INK), head(WHITE), oval(INK, 3.2, 0, 2, 2.4), oval(WHITE, 3, -0.4, 0.7), oval(INK, 0, 3.8, 1.4, 1)],
  },
  {
    names: ['cobra'],
    half: [
      [GREEN, 'M0-9Q9-8 8-1Q7 4 3 6V11H0z'],
      [GOLD, 'M0 0h2.4L1.6 11H0z'],
      ['#d22', 'M0 0h.4v2.6l1 1.6L0 3.2z'],
      oval('#2c6b2c', 0, -3.4, 4, 3.8),
      oval(GOLD, 1.9, -4, 0.9),
    ],
  },
];
