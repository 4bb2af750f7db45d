import { clockText, counted, listOf } from '../../../base/text'
import { tallyText } from '../../../chase/records/timeline'
import { approachText, smellsText } from '../../../chase/story/facts'
import { canAct, type ChasePlayer } from '../../../chase/view'
import { nameOf } from '../../../lan/story/facts'
import type { Award } from '../awards'
import type { Remark, Score, Side } from '../terms'
import type { AtTurfTable, Standings, TurfDeath, TurfNews, TurfView } from '../view'
import { hasArrived } from '../../../chase/story/narrator'
import type { LanNews } from '../../../lan/lan-view'
import { isSettled } from '../../../lan/terms'

// The plain facts of a turf war, in the same words for the window, a screen reader and the terminal.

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

export function fateText({ id, cause }: ChasePlayer, { turf, players }: TurfView): string {
  const { points } = turf!.tallies[players.findIndex((player) => player.id === id)]!
  return cause ? 'left the match' : counted(points, 'point')
}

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
function intelSentences({ shops, own }: Standings, nameAt: (seat: number) => string): string[] {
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

export function situationText({ match }: AtTurfTable): string {
  const { me, players, elapsedMs, resultText } = match
  const turf = match.turf!
  const score = scoreText(turf.score)
  if (resultText) return `${resultText} ${score}.`
  const nameAt = (seat: number) => nameOf(players[seat]!.id, match)
  const standing = `${score}, with ${clockText(turf.endsAt - elapsedMs)} to go.`
  if (!me) {
    const seen = turf.overview?.fighters.map(({ seat, room }) => `${nameAt(seat)} in ${room}`) ?? []
    return `You are watching. ${standing}${seen.length > 0 ? ` Last seen: ${listOf(seen)}.` : ''}`
  }
  const place = me.alive
    ? `Room ${me.room}. Exits ${listOf(me.exits)}. ${smellsText(me)}`
    : 'You are down, and back in a moment.'
  return [place, ...intelSentences(turf, nameAt), standing].join(' ')
}

export function bulletin(news: readonly LanNews<TurfNews>[], view: AtTurfTable): string[] {
  const { match } = view
  if (canAct(match) && hasArrived(news)) return [situationText(view)]
  if (!news.some((item) => item.type === 'result' && isSettled(item))) return []
  return match.turf!.tallies.map(
    (tally, seat) => `${nameOf(match.players[seat]!.id, match)}: ${tallyText(tally)}.`,
  )
}

export function promptText(match: TurfView): string {
  if (!canAct(match)) return ''
  const shops = match.turf!.own!.intel.shops.filter(({ paid }) => !paid).map(({ room }) => room)
  return `Room ${match.me!.room}, exits ${listOf(match.me!.exits)}, shops ${listOf(shops) || 'all paid'}`
}
