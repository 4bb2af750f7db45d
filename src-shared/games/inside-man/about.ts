import type { About } from '../../lan/terms'

export const ABOUT: About = {
  name: 'inside-man',
  jsonName: 'inside-man',
  title: 'Inside man',
  sentence: 'Each of you has a tip on where the Wumpus is, and one of you is lying. Talk it out.',
  leastSeats: 4,
  forARoom: true,
}
