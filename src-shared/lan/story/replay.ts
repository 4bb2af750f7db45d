import type { TurfDeath } from '../../games/turf/view'
import { briefOf, type MatchBrief } from '../records/brief'
import type { MatchRecord } from '../records/record'
import type { RecordedDeath } from '../records/timeline'
import { counted, listOf } from '../../base/text'
import { capitalised, FATES, nameIn } from './facts'
import { approachText } from '../../games/wumpi/story/killings'
import { GAME_TITLES, scoreText, SIDE_TITLES } from '../../games/turf/story/facts'

const GIVEAWAYS: Record<TurfDeath['giveaway'], string> = {
  smell: 'A smell gave them away.',
  alarm: 'Their alarm gave them away.',
  shot: 'Their shot gave them away.',
  meal: 'Their last meal gave them away.',
  guess: 'Nobody was near enough to smell them.',
}

export const seatName = ({ seats }: Pick<MatchRecord, 'seats'>, seat: number): string =>
  nameIn(seats[seat]!.label)

export const recordTitle = ({ game }: Pick<MatchRecord, 'game'>): string => capitalised(GAME_TITLES[game])

export function briefResult({ winners, seats, score }: MatchBrief): string {
  const [first] = winners ?? []
  const winner =
    first !== undefined &&
    (score ? `${capitalised(SIDE_TITLES[seats[first]!.species])} won.` : `${seatName({ seats }, first)} won.`)
  const verdict = winner || (winners ? 'A draw.' : 'It was left unfinished.')
  return score ? `${verdict} ${scoreText(score)}.` : verdict
}

export const recordResult = (record: MatchRecord): string => briefResult(briefOf(record))

/** Who played: the people by name, and the bots by number. */
export function tableText({ seats }: MatchBrief): string {
  const people = seats.filter(({ bot }) => !bot).map(({ label }) => nameIn(label))
  const bots = seats.length - people.length
  return listOf(bots > 0 ? [...people, counted(bots, 'bot')] : people)
}

export function recordedDeathText(record: MatchRecord, death: RecordedDeath): string {
  const victim = seatName(record, death.victim)
  if ('cause' in death) return `${victim}: ${FATES[death.cause]('somebody unheard')}.`
  const { how } = death
  const fate = FATES[how.flight.length > 0 ? 'shot' : 'eaten'](seatName(record, how.killer))
  return `${victim}: ${fate}. ${approachText(how)} ${GIVEAWAYS[how.giveaway]}`
}
