import type { Dice } from '@shared/base/random'
import type { Sight } from '@shared/games/wumpi/bots/mind'
import { distance, exitsFrom } from '@shared/games/wumpi/district'
import type { ChaseAction } from '@shared/chase/terms'
import type { Species } from '@shared/lan/terms'
import { bot, type Contender } from './arena'

type Habit = (sight: Sight, dice: Dice) => ChaseAction | null

/** As quick as a hard bot, with no memory at all. */
const creatureOf = (species: Species, habit: Habit): Contender => ({
  species,
  mind: (dice) => ({
    reaction: bot(species).mind(dice).reaction,
    notice() {},
    decide: (sight) => habit(sight, dice),
  }),
})

const smells = ({ senses }: Sight) =>
  senses.some(({ kind, where }) => where === 'adjacent' && (kind === 'human' || kind === 'wumpus'))

const stand: Habit = () => null
const rush: Habit = ({ room }, dice) => ({ do: 'move', room: dice.pick(exitsFrom(room)) })
const snapShot: Habit = ({ room }, dice) => ({ do: 'shoot', path: [dice.pick(exitsFrom(room))] })

/** Out of one door, round the block, and up to another. */
const sweep: Habit = ({ room }, dice) => {
  const [first, last] = dice.shuffled(exitsFrom(room))
  const second = exitsFrom(first).find((next) => next !== room && distance(next, last) === 2)!
  const third = exitsFrom(second).find((next) => distance(next, last) === 1)!
  return { do: 'shoot', path: [first, second, third, last] }
}

const onSmell =
  (then: Habit, otherwise: Habit): Habit =>
  (sight, dice) =>
    (smells(sight) ? then : otherwise)(sight, dice)

export const RESTER = creatureOf('wumpus', ({ resting }) => (resting ? null : { do: 'rest' }))
export const RUSHER = creatureOf('wumpus', rush)

export const MINDLESS = {
  'a human who rushes': creatureOf('human', rush),
  'a human who camps and never fires': creatureOf('human', stand),
  'a human who camps and fires through one door': creatureOf('human', onSmell(snapShot, stand)),
  'a human who camps and sweeps two doors': creatureOf('human', onSmell(sweep, stand)),
  'a human who rushes and fires at every smell': creatureOf('human', onSmell(sweep, rush)),
  'a wumpus who rushes': RUSHER,
  'a wumpus who camps and pounces': creatureOf('wumpus', onSmell(rush, stand)),
  'a wumpus who rests for ever': RESTER,
}

/** Two of each species, with `contender` in the first seat and hard bots in the rest. */
export function amongHardBots(contender: Contender): Contender[] {
  const other = contender.species === 'human' ? 'wumpus' : 'human'
  return [contender, bot(other), bot(contender.species), bot(other)]
}
