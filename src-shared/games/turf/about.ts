import type { About } from '../../lan/terms'

export const ABOUT: About = {
  name: 'turf',
  jsonName: 'turf',
  title: 'Turf war',
  sentence: 'Police against the mob, against the clock. Nobody is out for long, and the higher score wins.',
  leastSeats: 2,
  sides: {
    human: 'The police: stake out the shops, share your smells, and fire on a lead.',
    wumpus: 'The mob: collect at the shops, and eat the detectives that you walk in on.',
  },
}
