import type { WumpiView, OwnWumpiView } from '@shared/games/wumpi/view'
import { detectiveLives, LOW_ENERGY } from '@shared/games/wumpi/story/facts'
import type { Sense } from '@shared/chase/terms'
import { SPECIES_TITLES, type Species } from '@shared/lan/terms'
import { listOf } from '@shared/base/text'
import { RULES, shotPrice } from '@shared/games/wumpi/numbers'
import { keysOrTouch } from '../../shell/face'
import { keyInWords } from '../../shell/key-names'
import type { Lesson } from '../../chase/lesson'

export const exitKeyNames = (): string =>
  listOf((['exit-left', 'exit-down', 'exit-right'] as const).map(keyInWords), 'or')

const opening = (species: Species): Lesson => [
  `You are a ${SPECIES_TITLES[species]}`,
  `Be the last one alive. Nobody takes turns. ${keysOrTouch(`Click a room next door, or press ${exitKeyNames()}`, 'Tap a room next door, or its door below')}.`,
]
const WAITING: Lesson = [
  'Act, then wait',
  'The bar under the map shows the wait. Choose your next move during it, and it is made the moment that the wait ends.',
]

/** What a first-timer most needs to know at this moment. Each is short enough to read on the run. */
export function lessonFor(match: WumpiView, species: Species): Lesson {
  const { phase, me, notes } = match
  if (phase === 'over')
    return [
      'That is a match',
      'The chart shows who fed on whom. Rematch plays again; Seats lets you change sides.',
    ]
  if (!me) return opening(species)
  if (!me.alive)
    return [
      'Dead, for now',
      'You see everybody, a little late. Watch how they hunt, or leave for a new match.',
    ]
  return (
    (me.species === 'human' ? forDetective(me) : forBoss(me, detectiveLives(match))) ??
    [opening(species), WAITING][notes.moves] ??
    hunts()[species]
  )
}

const hunts = (): Record<Species, Lesson> => ({
  human: [
    'Keep hunting',
    'Your energy runs down, and a kill refills it. Walk until you smell somebody, then shoot.',
  ],
  wumpus: [
    'Eat or rest',
    `Walk until you smell a detective. Or ${keysOrTouch(`press ${keyInWords('rest')} to rest`, 'tap Rest')}: you gain energy, but the neighbours learn your room.`,
  ],
})

const senses = (me: OwnWumpiView, kind: Sense['kind'], where: Sense['where'] = 'adjacent') =>
  me.senses.find((sense) => sense.kind === kind && sense.where === where)

function forDetective(me: OwnWumpiView): Lesson | null {
  const sleeper = me.senses.find(({ room, where }) => room !== undefined && where === 'adjacent')?.room
  if (sleeper)
    return ['A sitting target', `A boss is resting in ${sleeper}. The red button for ${sleeper} shoots him.`]
  if (senses(me, 'wumpus', 'here')) {
    return [
      'Too close',
      'A boss eats only on entering. Step next door: then you know his room, and can shoot into it.',
    ]
  }
  if (senses(me, 'wumpus') || senses(me, 'human')) {
    return [
      'Somebody is next door',
      `Guess the alley: ${keysOrTouch('Shift with its key', 'its red button')} fires down it, for ${shotPrice(1)}. Or run. ${keysOrTouch(keyInWords('draw'), 'Draw')} aims a longer shot.`,
    ]
  }
  if (senses(me, 'pit'))
    return ['Mind the floor', 'One of these three rooms will kill you. The way that you came is safe.']
  if (senses(me, 'wombat'))
    return ['The black van', 'It waits in one of these rooms, and would dump you anywhere in the district.']
  return me.energy <= LOW_ENERGY ? hunts().human : null
}

function forBoss(me: OwnWumpiView, truce: boolean): Lesson | null {
  if (!truce)
    return [
      'Only bosses are left',
      'Walk in on one with less energy than you, or rest and outlast them. Dawn is near.',
    ]
  if (senses(me, 'human', 'here'))
    return ['Too close', 'You eat only on entering. Leave, and come straight back.']
  if (senses(me, 'human')) {
    return [
      'Dinner is next door',
      'Guess the room and walk in. Be quick: a detective who smells you can shoot.',
    ]
  }
  if (senses(me, 'wumpus')) {
    return [
      'Another boss',
      'You cannot eat each other while a detective lives. After that, more energy eats less.',
    ]
  }
  if (me.resting)
    return [
      'Resting',
      `You gain up to ${RULES.wumpus.restAbove} over your start. Move to get up; it takes a moment.`,
    ]
  return me.energy <= LOW_ENERGY ? hunts().wumpus : null
}
