import type {
  Doubt,
  HeldAction,
  LanView,
  MatchView,
  OwnView,
  Phase,
  PlayerView,
  RosterEntry,
} from '../lan-view'
import type { TurfView } from '../../games/turf/view'
import { listOf } from '../../base/text'
import type { DeathCause, Sense, Species } from '../terms'
import { intelSentences, scoreText, SIDE_TITLES, tallyText } from '../../games/turf/story/facts'

// The plain facts of a match, in the same words for the window, a screen reader and the terminal.

export const SPECIES_TITLES: Record<Species, string> = { human: 'detective', wumpus: 'mob boss' }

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

const SMELLS: Record<Sense['kind'], string> = {
  human: 'A detective',
  wumpus: 'A mob boss',
  pit: 'A rotten floor',
  wombat: 'The black van',
}

export const FATES: Record<DeathCause, (killers: string) => string> = {
  eaten: (killers) => `eaten by ${killers}`,
  shot: (killers) => `shot by ${killers}`,
  self: () => 'hit by their own shot',
  pit: () => 'fell through a rotten floor',
  boredom: () => 'died of boredom',
  hunger: () => 'died of hunger',
  left: () => 'left the match',
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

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

export const namesOf = (ids: readonly string[], match: MatchView): string =>
  listOf(ids.map((id) => nameOf(id, match)))

export const detectiveLives = ({ players }: MatchView): boolean =>
  players.some(({ species, alive }) => species === 'human' && alive)

/** "1:05". */
export function clockText(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000))
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

/** "mob boss", or "mob boss, hard bot". */
export const roleText = ({ species, bot }: Pick<PlayerView, 'species' | 'bot'>): string =>
  bot ? `${SPECIES_TITLES[species]}, ${bot} bot` : SPECIES_TITLES[species]

export const statusText = ({ status, coldCase }: RosterEntry): string =>
  status === 'solo' && coldCase ? `on a cold case of grade ${coldCase.grade}` : STATUSES[status]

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

const DOUBTS: Record<Doubt, string> = {
  energy: 'energy that nobody dealt or lost',
  place: 'a room that no alley leads to',
  speed: 'more moves than the clock allows',
  death: 'a death that cannot happen',
  collection: 'money that no shop paid',
}

export const claimText = (doubt: Doubt): string => DOUBTS[doubt]

export const doubtText = ({ doubts }: PlayerView): string => `has claimed ${listOf(doubts.map(claimText))}`

/** Tells one sense from another, whatever they are called. */
export const senseKey = ({ kind, where, room }: Sense): string => `${kind} ${where} ${room}`

/** A boss eats only as he enters. */
export const mustReenter = ({ species, senses, striking }: OwnView): boolean =>
  species === 'wumpus' && !striking && senses.some(({ kind, where }) => kind === 'human' && where === 'here')

export const REENTER = 'Leave and come back to eat.'

export function senseText({ kind, where, room }: Sense): string {
  if (where === 'here') return `${SMELLS[kind]} in this room`
  return room === undefined ? `${SMELLS[kind]} next door` : `${SMELLS[kind]} resting in ${room}`
}

export function actionText(action: HeldAction): string {
  if (action.do === 'move') return `move to ${action.room}`
  return action.do === 'shoot' ? `shoot ${action.path.join(', ')}` : action.do
}

/** "alive", "out of contact", "shot by Sam and Kit". */
export function fateText(player: PlayerView, match: MatchView): string {
  if (player.cause) return FATES[player.cause](namesOf(player.killers, match))
  const tally = match.turf?.tallies[match.players.findIndex(({ id }) => id === player.id)]
  if (tally) return player.contact === 'heard' ? tallyText(tally) : `out of contact, ${tallyText(tally)}`
  if (player.oneWay) return 'counted out: cannot hear the table'
  if (player.contact === 'counted-out') return 'counted out after a long silence'
  if (match.result?.winner === player.id) return 'the winner'
  return player.contact === 'heard' ? 'alive' : 'out of contact'
}

export function resultText({ id, match }: LanView): string | null {
  if (!match?.result) return null
  const { winner, final, walkover } = match.result
  if (match.turf) {
    const { side } = match.result
    return `${side ? `${capitalised(SIDE_TITLES[side])} ${side === 'human' ? 'win' : 'wins'}` : 'A draw'}${final || walkover ? '' : ', provisionally'}.`
  }
  const verdict = winner === null ? 'A draw' : winner === id ? 'You win' : `${nameOf(winner, match)} wins`
  if (walkover) return winner === null ? `${verdict}.` : `${verdict} by walkover.`
  return final ? `${verdict}.` : `${verdict}, provisionally.`
}

function turfSituation(match: MatchView, turf: TurfView, result: string | null): string {
  const score = scoreText(turf.score)
  if (result) return `${result} ${score}.`
  const { me, players, elapsedMs } = match
  const nameAt = (seat: number) => nameOf(players[seat]!.id, match)
  const standing = `${score}, with ${clockText(turf.endsAt - elapsedMs)} to go.`
  if (!me) {
    const seen = turf.overview?.fighters.map(({ seat, room }) => `${nameAt(seat)} in ${room}`) ?? []
    return `You are watching. ${standing}${seen.length > 0 ? ` Last seen: ${listOf(seen)}.` : ''}`
  }
  const senses = me.senses.map((sense) => `${senseText(sense)}.`).concat(mustReenter(me) ? REENTER : [])
  const place = me.alive
    ? [`Room ${me.room}. Exits ${listOf(me.exits)}.`, ...(senses.length > 0 ? senses : ['Nothing near.'])]
    : ['You are down, and back in a moment.']
  return [...place, ...intelSentences(turf, nameAt), standing].join(' ')
}

/** Where the player stands, as a few sentences: the answer to `look`. */
export function situationText(view: LanView): string {
  const { match } = view
  if (!match) return 'You are not at a table.'
  if (match.phase === 'countdown') return 'The match is about to start.'
  if (match.phase === 'seating') {
    const ready = match.players.filter((player) => player.ready).length
    return `${match.players.length} seated, ${ready} ready.`
  }
  const result = resultText(view)
  if (match.turf) return turfSituation(match, match.turf, result)
  if (result) return result

  const living = match.players.filter((player) => player.alive)
  const dawn = match.dawnMs ? `Dawn in ${clockText(match.dawnMs)}.` : 'Dawn has come.'
  const field = `${living.length} of ${match.players.length} alive. ${dawn}`
  const { me } = match
  if (!me?.alive) {
    const seen = living.flatMap(({ id, room }) => (room === null ? [] : `${nameOf(id, match)} in ${room}`))
    const sightings = seen.length > 0 ? ` Last seen: ${listOf(seen)}.` : ''
    return `You are ${me ? 'dead' : 'watching'}. ${field}${sightings}`
  }
  const senses = me.senses.map((sense) => `${senseText(sense)}.`).join(' ') || 'Nothing near.'
  const resting = me.resting ? ', resting' : ''
  return `Room ${me.room}${resting}. Exits ${listOf(me.exits)}. Energy ${me.energy}. ${senses} ${mustReenter(me) ? `${REENTER} ` : ''}${field}`
}
