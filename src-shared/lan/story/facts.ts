import { capitalised, clockText, listOf } from '../../base/text'
import type { LanView, MatchView, Phase, PlayerView, RosterEntry } from '../lan-view'
import { isByDefault, isSettled, type MatchResult } from '../terms'

// The plain facts of a match, in the same words for the window, a screen reader and the terminal.

export const PHASE_TITLES: Record<Phase, string> = {
  seating: 'waiting to start',
  countdown: 'starting',
  playing: 'in play',
  over: 'between matches',
}

const STATUSES: Record<RosterEntry['status'], string> = {
  idle: 'at a loose end',
  solo: 'on a solo case',
  seated: 'at a table',
  playing: 'in a match',
  watching: 'watching a match',
  'out-of-contact': 'out of contact',
  'needs-update': 'on another version: one of you needs an update',
}

/** A label without its host. */
export const nameIn = (label: string): string => label.replace(/(?<=.)@[^@]*$/su, '')

/** What to call a player: the name alone, unless somebody else at the table shares it. */
export function nameOf(id: string, match: MatchView | null): string {
  const players = match?.players ?? []
  const label = players.find((player) => player.id === id)?.label
  if (label === undefined) return 'a stranger'
  const shared = players.some((player) => player.label !== label && nameIn(player.label) === nameIn(label))
  return shared ? label : nameIn(label)
}

/** Undefined for one who only watches the match. */
export const ownSeat = <Player extends PlayerView>(id: string, match: MatchView<object, Player> | null) =>
  match?.players.find((player) => player.id === id && player.inMatch)

export const namesOf = (ids: readonly string[], match: MatchView): string =>
  listOf(ids.map((id) => nameOf(id, match)))

/** "mob boss", or "mob boss, hard bot". */
export const roleText = (role: string | null, bot: string | null): string =>
  [role, bot && `${bot} bot`].filter(Boolean).join(', ')

export function statusText({ status, coldCase, away }: RosterEntry): string {
  if (away) return 'away'
  return status === 'solo' && coldCase ? `on a cold case of grade ${coldCase.grade}` : STATUSES[status]
}

/** What keeps a player from being simply there, if anything does. */
export function absenceText({ gone, returnedAs, contact, oneWay, away, piloted }: PlayerView): string | null {
  if (returnedAs) return 'back in town'
  if (oneWay) return 'cannot hear the table'
  if (contact !== 'heard') return 'out of contact'
  if (gone) return piloted ? 'gone, and played by a bot' : 'gone'
  if (away) return piloted ? 'away, and played by a bot' : 'away'
  return null
}

/** The ids of those who have won the table's series with the match that is over. */
export const championsOf = ({ phase, firstTo, players }: MatchView): string[] =>
  players
    .filter(({ score, inMatch }) => phase === 'over' && inMatch && score >= (firstTo ?? Infinity))
    .map(({ id }) => id)

/** "First to 3: Ann and Cy 2, Bob 1." Null where no series is played. */
export function seriesText(match: MatchView): string | null {
  if (!match.firstTo) return null
  const champions = championsOf(match)
  if (champions.length > 0) return `The series goes to ${namesOf(champions, match)}.`
  const scores = [...new Set(match.players.map(({ score }) => score))].filter(Boolean).sort((a, b) => b - a)
  const standing = scores.slice(0, 2).map((wins) => {
    const ids = match.players.filter(({ score }) => score === wins).map(({ id }) => id)
    return `${namesOf(ids, match)} ${wins}`
  })
  return `First to ${match.firstTo}${standing.length > 0 ? `: ${standing.join(', ')}` : ''}.`
}

/** "Closed today’s case in 4:10: 5 proved, 1 hinted", if they have. */
export function dailyText({ daily }: RosterEntry, today: string): string | null {
  if (daily?.date !== today) return null
  const { seconds, proved, hinted, guessed } = daily
  const counts = [proved && `${proved} proved`, hinted && `${hinted} hinted`, guessed && `${guessed} guessed`]
  const how = hinted + guessed === 0 ? 'all proved' : counts.filter(Boolean).join(', ')
  return `Closed today’s case in ${clockText(1000 * seconds)}: ${how}`
}

export const claimsText = ({ claims }: PlayerView): string => `has claimed ${listOf(claims)}`

export const hasWon = ({ match }: LanView): boolean =>
  match?.outcome === 'won' || match?.outcome === 'walkover'

/** For the player with `ownId`. */
export function resultText(result: MatchResult, match: MatchView, ownId: string, drawn = 'A draw'): string {
  const { side, outcomes } = result
  const winner = match.players[outcomes.indexOf('won')]?.id
  if (!winner) {
    const nobody = outcomes.includes('drawn') ? drawn : 'Nobody wins'
    return isSettled(result) ? `${nobody}.` : `${nobody}, provisionally.`
  }
  const one = winner === ownId ? 'You win' : `${nameOf(winner, match)} wins`
  const verdict = side ? `${capitalised(side.title)} ${side.plural ? 'win' : 'wins'}` : one
  if (!isSettled(result)) return `${verdict}, provisionally.`
  return isByDefault(result) ? `${verdict} by walkover.` : `${verdict}.`
}
