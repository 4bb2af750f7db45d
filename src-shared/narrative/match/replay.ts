import type { TurfDeath } from '../../protocol/turf-view'
import type { MatchRecord } from '../../replay/record'
import { boardAt, type RecordedDeath } from '../../replay/timeline'
import { capitalised, FATES, nameIn } from './facts'
import { approachText } from './killings'
import { GAME_TITLES, scoreText, SIDE_TITLES } from './turf-facts'

const GIVEAWAYS: Record<TurfDeath['giveaway'], string> = {
  smell: 'A smell gave them away.',
  alarm: 'Their alarm gave them away.',
  shot: 'Their shot gave them away.',
  meal: 'Their last meal gave them away.',
  guess: 'Nobody was near enough to smell them.',
}

export const seatName = ({ seats }: MatchRecord, seat: number): string => nameIn(seats[seat]!.label)

export const recordTitle = ({ game }: MatchRecord): string => capitalised(GAME_TITLES[game])

export function recordResult(record: MatchRecord): string {
  const { winners, seats, length } = record
  const [first] = winners ?? []
  const winner =
    first !== undefined &&
    (record.game === 'turf'
      ? `${capitalised(SIDE_TITLES[seats[first]!.species])} won.`
      : `${seatName(record, first)} won.`)
  const verdict = winner || (winners ? 'A draw.' : 'It was left unfinished.')
  return record.game === 'turf' ? `${verdict} ${scoreText(boardAt(record, length).score)}.` : verdict
}

export function recordedDeathText(record: MatchRecord, death: RecordedDeath): string {
  const victim = seatName(record, death.victim)
  if ('cause' in death) return `${victim}: ${FATES[death.cause]('somebody unheard')}.`
  const { how } = death
  const fate = FATES[how.flight.length > 0 ? 'shot' : 'eaten'](seatName(record, how.killer))
  return `${victim}: ${fate}. ${approachText(how)} ${GIVEAWAYS[how.giveaway]}`
}
