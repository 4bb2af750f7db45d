import { listOf } from '../../../base/text'
import type { Room } from '../../../cave/cave'
import { TABLES } from '../numbers'
import { against, foundHim, leaders, wrongTellers } from '../rules'
import type { Board, PastNight, Seat } from '../terms'
import { namesOf, tell, type Cast } from './cast'

// What there is to argue about. All of it comes from what everybody knows, so a bought bot's reasons give nothing away.

/** Something for the room to take up, and the seats who should answer it. */
export interface Doubt {
  seats: Seat[]
  text: string
}

const ANSWER_FOR_IT = [
  '{name}, tell the room why we should believe you.',
  '{name}, look them in the eye and say it again.',
  '{name}, how well do you know this informant?',
  '{name}, is that a new watch?',
  '{name}, swear to it. On something you like.',
  '{name}, you’ve gone quiet.',
  '{name}, if it isn’t you, who is it?',
  '{name}, would you bet your pension on it?',
  '{name}, who paid for lunch today?',
  '{name}, you have the floor. Mind the trapdoor.',
  '{name}, why are you sweating? It’s November.',
  '{name}, turn out your pockets.',
  '{name}, and you believed that?',
  '{name}, tell it again, slowly.',
  '{name}, where did you get those shoes?',
  '{name}, your mother is listening.',
  '{name}, who here would vouch for you?',
  '{name}, stop smiling and explain.',
  '{name}, the room is yours. Make it good.',
  '{name}, which of them would you not lend a dollar?',
  '{name}, hands on the table, and talk.',
  '{name}, why should it be anybody else?',
  '{name}, you may take the lamp personally.',
  '{name}, say something an honest cop would say.',
  '{name}, who does your informant bank with?',
  '{name}, is that cigar police issue?',
  '{name}, point at somebody. Quickly.',
  '{name}, what did you get for Christmas?',
  '{name}, say it without blinking.',
  '{name}, whose car was that?',
  '{name}, do your informant’s voice for us.',
  '{name}, why does the Wumpus know your birthday?',
  '{name}, your coat is rustling.',
  '{name}, who would you arrest, if it were up to you?',
  '{name}, take your time. We’re all paid by the hour.',
  '{name}, that’s a lot of gravy for one tie.',
  '{name}, convince the one on your left.',
  '{name}, where were you on Tuesday?',
  '{name}, you look well rested. Why?',
  '{name}, any last words, in case?',
]

const HEARINGS_A_NIGHT = 4
/** Those of the nights, and then the accusation's. It shares no factor with the list's length. */
const QUESTIONS_A_MATCH = 17

/** From 1. */
export const wrongNights = (past: readonly PastNight[], seat: Seat): number[] =>
  past.flatMap((night, index) => (wrongTellers(night).includes(seat) ? [index + 1] : []))

export const onNights = (nights: number[]): string =>
  `on night${nights.length > 1 ? 's' : ''} ${listOf(nights)}`
const says = (cast: Cast, seats: Seat[]) => `${namesOf(cast, seats)} ${seats.length > 1 ? 'say' : 'says'}`
const questionFor = (cast: Cast, seat: Seat, turn: number): Doubt => ({
  seats: [seat],
  text: tell(cast, ANSWER_FOR_IT, [turn, QUESTIONS_A_MATCH], { name: cast.names[seat]! }),
})

function tieOf(cast: Cast, board: Board, tied: Room[]): Doubt {
  const objectors = tied.map((room) => against(board, room))
  const sides = objectors.map((seats) =>
    seats.filter((seat) => !objectors.every((all) => all.includes(seat))),
  )
  const seats = [...new Set(sides.flat())]
  const [one, other] = sides.map((side) => namesOf(cast, side))
  const duel = tied.length === 2 && seats.length > 0
  return {
    seats,
    text: duel
      ? `${listOf(tied, 'or')}? It’s ${other} against ${one}.`
      : `A tie between ${listOf(tied)}. Somebody’s tip is bad.`,
  }
}

/** The first sums up the tips. The rest put each seat that it hangs on under the lamp. */
export function doubtsOf(cast: Cast, board: Board, past: readonly PastNight[]): Doubt[] {
  const ahead = leaders(board)
  const [first] = ahead as [Room]
  const rivals =
    ahead.length > 1 ? [] : leaders({ ...board, rooms: board.rooms.filter((room) => room !== first) })
  const cases = rivals
    .map((room) => ({ room, seats: against(board, room) }))
    // No more tips can be wrong than one informant's and those of the bought.
    .filter(({ seats }) => seats.length <= 1 + TABLES[cast.names.length]!.bought)
    .map(({ room, seats }): Doubt => {
      const wrong = seats.length === 1 ? 'is lying' : `are ${seats.length === 2 ? 'both' : 'all'} wrong`
      return { seats, text: `It’s ${first}, unless ${namesOf(cast, seats)} ${wrong}. Then it’s ${room}.` }
    })
  const favoured =
    cases.length > 0
      ? `The tips favour ${first}. Next come ${listOf(rivals)}.`
      : `Everything points to ${first}.`
  const openings: Doubt[] =
    ahead.length > 1
      ? [tieOf(cast, board, ahead)]
      : cases.length === 1
        ? cases
        : [{ seats: [], text: favoured }, ...cases]
  const objections = ahead
    .map((room) => ({ room, seats: against(board, room) }))
    .filter(({ seats }) => seats.length > 0)
    .map(({ room, seats }) => ({ seats, text: `Only ${says(cast, seats)} it isn’t ${room}.` }))
  const seats = [...new Set([...objections, ...cases].flatMap((doubt) => doubt.seats))]
  const hearings = seats.slice(0, HEARINGS_A_NIGHT).map((seat, place) => {
    const nights = wrongNights(past, seat)
    if (nights.length === 0) return questionFor(cast, seat, HEARINGS_A_NIGHT * past.length + place)
    return {
      seats: [seat],
      text: `${cast.names[seat]} was wrong ${onNights(nights)}. Why believe it tonight?`,
    }
  })
  return [...openings, ...objections, ...hearings]
}

/** Before the accusation: the case against each seat that has one, the worst first. */
export function chargesOf(cast: Cast, past: readonly PastNight[]): Doubt[] {
  const pairs = past.flatMap((night, index) => {
    const seats = wrongTellers(night)
    const text = `${namesOf(cast, seats)} were wrong on night ${index + 1}. Only one can blame an informant.`
    return seats.length > 1 ? [{ seats, text }] : []
  })
  const charges = cast.names
    .map((name, seat) => ({ name, seat, nights: wrongNights(past, seat) }))
    .filter(({ nights }) => nights.length > 0)
    .sort((a, b) => b.nights.length - a.nights.length)
    .flatMap(({ name, seat, nights }, place) => {
      const lost = nights.filter((night) => !foundHim(past[night - 1]!)).length
      const cost = lost > 0 ? `, and it cost ${lost === 1 ? 'a raid' : `${lost} raids`}` : ''
      return [
        { seats: [seat], text: `${name} was wrong ${onNights(nights)}${cost}.` },
        questionFor(cast, seat, HEARINGS_A_NIGHT * past.length + place),
      ]
    })
  const spotless = { seats: [], text: 'Not one wrong tip. Somebody took the money and did nothing for it.' }
  return charges.length > 0 ? [...pairs, ...charges] : [spotless]
}

/** What a bot says for its vote. */
export function reasonForVote(
  cast: Cast,
  board: Board,
  past: readonly PastNight[],
  seat: Seat,
  room: Room,
): string {
  const objectors = against(board, room)
  if (objectors.length === 0) return `Nobody rules out ${room}.`
  if (objectors.includes(seat)) return `I think my own informant is wrong about ${room}.`
  const tainted = objectors.find((other) => wrongNights(past, other).length > 0)
  if (tainted !== undefined)
    return `${cast.names[tainted]} says it isn’t ${room}, but was wrong ${onNights(wrongNights(past, tainted))}.`
  const rival = leaders(board).find((other) => other !== room)
  if (rival === undefined) return `Only ${says(cast, objectors)} it isn’t ${room}.`
  const trusted = against(board, rival).filter((other) => !objectors.includes(other))
  if (trusted.includes(seat)) return `My tip rules out ${rival}, and I know I’m honest.`
  return trusted.length > 0
    ? `I’ll take ${namesOf(cast, trusted)} over ${namesOf(cast, objectors)}.`
    : `The tips against ${rival} and ${room} cancel out. Call it a hunch.`
}

/** What a bot says for the seat that it names. */
export function reasonForNaming(cast: Cast, past: readonly PastNight[], seat: Seat, named: Seat): string {
  const nights = wrongNights(past, named)
  const shared = nights.find((night) => wrongNights(past, seat).includes(night))
  if (shared) return `We were both wrong on night ${shared}, and it wasn’t me.`
  const costly = nights.find((night) => !foundHim(past[night - 1]!))
  if (nights.length === 1 && costly) return `${cast.names[named]}’s tip lost us night ${costly}.`
  return nights.length > 0
    ? `${cast.names[named]} was wrong ${onNights(nights)}.`
    : 'Too clean. Nobody is that clean.'
}
