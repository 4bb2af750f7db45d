import type { TurfDeath, TurfTally, TurfView } from '../view'
import { counted, listOf } from '../../../base/text'
import type { Award } from '../awards'
import type { Remark, Score, Side } from '../terms'
import type { Game } from '../../../lan/terms'
import { approachText } from '../../wumpi/story/killings'

// The plain facts of a turf war, in the same words for the window, a screen reader and the terminal.

export const GAME_TITLES: Record<Game, string> = { classic: 'last one standing', turf: 'turf war' }
export const SIDE_TITLES: Record<Side, string> = { human: 'the police', wumpus: 'the mob' }

export const REMARK_TEXTS: Record<Remark, string> = {
  help: 'Help!',
  coming: 'On my way.',
  wait: 'Wait.',
  go: 'Go now!',
  nice: 'Nice work.',
  sorry: 'Sorry.',
}

export const AWARD_TITLES: Record<Award, string> = {
  'most-points': 'Talk of the town',
  'most-kills': 'Most dangerous',
  'most-collections': 'Best earner',
  'fewest-deaths': 'Hardest to kill',
}

export const scoreText = ({ human, wumpus }: Score): string => `Police ${human}, mob ${wumpus}`

export const tallyText = ({ points, kills, deaths, collections }: TurfTally): string =>
  [counted(points, 'point'), counted(kills, 'kill'), counted(deaths, 'death')]
    .concat(collections > 0 ? counted(collections, 'collection') : [])
    .join(', ')

const GIVEAWAYS: Record<TurfDeath['giveaway'], string> = {
  smell: 'You were smelt.',
  alarm: 'Your alarm gave you away.',
  shot: 'Your shot gave you away.',
  meal: 'Your last meal gave you away.',
  guess: 'Nobody was near enough to smell you: it was tracks, or a good guess.',
}

/** Where the killer came from, and what gave the player away. */
export const deathText = (death: TurfDeath): string => `${approachText(death)} ${GIVEAWAYS[death.giveaway]}`

/** What the map shows a player beside their own room, as sentences. */
export function intelSentences({ shops, own }: TurfView, nameAt: (seat: number) => string): string[] {
  const { seat, side, clock, comrades, noises, tracks, lead } = own!.intel
  const age = (at: number) => `${Math.max(0, Math.round((clock - at) / 1000))} s ago`
  const paid = own!.intel.shops.filter((shop) => shop.paid).map(({ room }) => room)
  const others = comrades.filter((comrade) => comrade.seat !== seat && comrade.smell)
  return [
    `Shops: ${listOf(shops.map(({ room }) => (paid.includes(room) ? `${room} (paid)` : room)))}.`,
    ...others.map(({ seat, room, smell }) => {
      const smelling =
        smell!.here > 0 ? ', with the enemy' : smell!.nextDoor > 0 ? `, smelling ${smell!.nextDoor}` : ''
      return `${nameAt(seat)} in ${room}${smelling}.`
    }),
    ...noises.map(
      ({ kind, room, at }) =>
        `${{ alarm: 'An alarm', shot: 'A shot', meal: 'A meal' }[kind]} in ${room}, ${age(at)}.`,
    ),
    ...tracks.map(({ to, at }) => `Tracks to ${to}, ${age(at)}.`),
    ...(side === 'human' ? [lead ? 'You may fire.' : 'No lead to fire on.'] : []),
  ]
}
