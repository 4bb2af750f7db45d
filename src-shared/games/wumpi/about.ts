import type { About } from '../../lan/terms'

export const ABOUT: About = {
  name: 'wumpi',
  jsonName: 'classic',
  title: 'Last one standing',
  sentence: 'Detectives and bosses loose in the dark, each for themselves, with one life apiece.',
  leastSeats: 2,
  sides: {
    human: 'Quick, and armed. Shoot what you smell, and mind the floors.',
    wumpus: 'Slow, and hungry. Eat whoever you walk in on, or lie low and rest.',
  },
}
