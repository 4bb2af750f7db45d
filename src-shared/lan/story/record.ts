import { counted, listOf } from '../../base/text'
import type { MatchRecord } from '../match-record'
import { nameIn } from './facts'

type Seated = Pick<MatchRecord, 'seats'>

/** The name alone. Namesakes have their hosts too, and twins on one host their seats. */
export function seatName({ seats }: Seated, seat: number): string {
  const { label } = seats[seat]!
  const namesakes = seats.filter((other) => nameIn(other.label).toLowerCase() === nameIn(label).toLowerCase())
  if (namesakes.length === 1) return nameIn(label)
  const twins = namesakes.filter((other) => other.label.toLowerCase() === label.toLowerCase())
  return twins.length === 1 ? label : `${nameIn(label)} (seat ${seat + 1})`
}

/** "Ann won by walkover." `called` is what to call the winners, given the first of their seats. */
export function winnersText({ winners, walkover }: MatchRecord, called: (seat: number) => string): string {
  if (!winners) return 'It was left unfinished.'
  return winners[0] === undefined ? 'A draw.' : `${called(winners[0])} won${walkover ? ' by walkover' : ''}.`
}

/** Who played: the people by name, and the bots by number. */
export function companyText({ seats }: Seated): string {
  const people = seats.flatMap(({ bot }, seat) => (bot ? [] : seatName({ seats }, seat)))
  const bots = seats.length - people.length
  return listOf(bots > 0 ? [...people, counted(bots, 'bot')] : people)
}
