import { Dice } from '@shared/base/random'
import {
  contradictors,
  likeliestRoom,
  likeliestSeat,
  misleadingRoom,
} from '@shared/games/inside-man/bots/choices'
import { Suspicion } from '@shared/games/inside-man/bots/suspicion'
import { deal, type Deal } from '@shared/games/inside-man/deal'
import { NIGHTS, POINTS_TO_WIN } from '@shared/games/inside-man/numbers'
import {
  against,
  foundHim,
  leaders,
  leadOf,
  raidedRoom,
  verdictOf,
  wrongTellers,
} from '@shared/games/inside-man/rules'
import type { Board, PastNight } from '@shared/games/inside-man/terms'

// Matches of Inside man with no network and no clock, for measuring its balance.

/** How the honest read the tips and the seats. Each knows only that it is honest itself. */
type Squad = (
  seats: number,
  past: PastNight[],
) => {
  ofRooms(board: Board): (honest?: number) => number[]
  ofSeats(honest?: number): number[]
}

const wrongCounts = (seats: number, past: PastNight[]) =>
  Array.from(
    { length: seats },
    (_, seat) => past.filter((night) => wrongTellers(night).includes(seat)).length,
  )

export const wary: Squad = (seats, past) => new Suspicion(seats, past)

/** Raids the room that most tips allow, and names whoever was wrong most often. */
export const counting: Squad = (seats, past) => ({
  ofRooms: (board) => () => board.rooms.map((room) => 1 - against(board, room).length / seats),
  ofSeats: () => wrongCounts(seats, past),
})

/** For each bought seat: 0 for the truth, 1 for the stronger forgery and 2 for the weaker. */
type Move = number[]
type Lying = (dealt: Deal, past: PastNight[]) => Move

const seatsOf = (dealt: Deal) => dealt.nights[0].tips.length

/** The fewer who contradict it and the worse their records, the stronger a forgery is. The bought are told both. */
function forgeriesOf(dealt: Deal, past: PastNight[], seat: number) {
  const night = dealt.nights[past.length]
  const records = wrongCounts(seatsOf(dealt), past)
  return night.forgeries[seat]
    .map(({ tip, towards }) => {
      const foes = contradictors(night, towards, seat)
      return { tip, foes: foes.length, tainted: foes.filter((foe) => records[foe] > 0).length }
    })
    .sort((a, b) => a.foes - b.foes || b.tainted - a.tainted)
}

/** The bought vote last, to mislead, whether or not they lied. */
function playNight(dice: Dice, dealt: Deal, past: PastNight[], squad: Squad, move: Move): PastNight {
  const { rooms, wumpus, tips: told } = dealt.nights[past.length]
  const tips = [...told]
  dealt.bought.forEach((seat, place) => {
    if (move[place] > 0) tips[seat] = forgeriesOf(dealt, past, seat)[move[place] - 1].tip
  })
  const board = { rooms, tips }
  const leaning = dice.shuffled(rooms)
  const chances = squad(tips.length, past).ofRooms(board)
  const votes = tips.map((_, seat) =>
    dealt.bought.includes(seat) ? null : likeliestRoom(leaning, board, chances(seat)),
  )
  for (const seat of dealt.bought) votes[seat] = misleadingRoom(leaning, board, chances(), wumpus, votes)
  return {
    rooms,
    tips,
    votes,
    wumpus,
    raided: raidedRoom(votes, leadOf(dealt.firstLead, past.length, tips.length)),
  }
}

/** The bought agree on the honest seat that looks worst. */
function playOut(dice: Dice, dealt: Deal, before: PastNight[], squad: Squad, lying: Lying) {
  const past = [...before]
  while (past.length < NIGHTS) past.push(playNight(dice, dealt, past, squad, lying(dealt, past)))
  const reading = squad(seatsOf(dealt), past)
  const leaning = dice.shuffled(past[0].tips.map((_, seat) => seat))
  const scapegoat = likeliestSeat(leaning, reading.ofSeats(), dealt.bought)
  const names = past[0].tips.map((_, seat) =>
    dealt.bought.includes(seat) ? scapegoat : likeliestSeat(leaning, reading.ofSeats(seat), [seat]),
  )
  return { ...verdictOf(past, names, dealt.bought), past }
}

export const dealsOf = (seeds: string, count: number, seats: number) =>
  Array.from({ length: count }, (_, index) => deal(`${seeds} ${index}`, seats))

/** Whether counting leaves the night undecided, or decides it wrongly. */
const isOpen = (night: PastNight) => leaders(night).join() !== String(night.wumpus)

const hangsOnTheName = ({ past }) => past.filter(foundHim).length === POINTS_TO_WIN - 1

export function sharesOf(deals: Deal[], squad: Squad, lying: Lying) {
  const dice = Dice.from('ties')
  const verdicts = deals.map((dealt) => playOut(dice, dealt, [], squad, lying))
  const share = (holds) => verdicts.filter(holds).length / deals.length
  return {
    wins: share(({ side }) => side === 'squad'),
    named: share(({ caught }) => caught),
    namedWhenItHangs: share((verdict) => hangsOnTheName(verdict) && verdict.caught) / share(hangsOnTheName),
    argued: share(({ past }) => past.some(isOpen)),
  }
}

export const neverLies: Lying = ({ bought }) => bought.map(() => 0)
export const alwaysLies: Lying = ({ bought }) => bought.map(() => 1)

/** Each lies once, on a night of its own. */
export const careful: Lying = ({ bought, firstLead }, past) =>
  bought.map((_, place) => Number((firstLead + place) % NIGHTS === past.length))

/** All that the bought know which bears on tonight's choice. */
function situationOf(dealt: Deal, past: PastNight[]): string {
  const records = wrongCounts(seatsOf(dealt), past)
  const worstHonest = Math.max(...records.filter((_, seat) => !dealt.bought.includes(seat)))
  const own = dealt.bought.map((seat) => {
    const [{ foes, tainted }] = forgeriesOf(dealt, past, seat)
    return dealt.bought.length === 1
      ? [records[seat], foes, foes === tainted]
      : [records[seat], Math.min(foes, 2)]
  })
  return [past.length, past.filter(foundHim).length, worstHonest, ...own].join(' ')
}

/**
 * Searches for the way of lying that beats a wary squad most often, by policy iteration from the last night back:
 * in each situation that the deals bring up, every move is played out, and the one that wins most is kept.
 */
export function bestLying(deals: Deal[], sweeps = 2): Lying {
  const dice = Dice.from('search')
  const moves = deals[0].bought.reduce<Move[]>(
    (all) => all.flatMap((move) => [0, 1, 2].map((one) => [...move, one])),
    [[]],
  )
  const wins = new Map<string, number[]>()
  const lying: Lying = (dealt, past) => {
    const tried = wins.get(situationOf(dealt, past))
    return tried ? moves[tried.indexOf(Math.max(...tried))] : careful(dealt, past)
  }
  for (let sweep = 0; sweep < sweeps; sweep++)
    for (let night = NIGHTS - 1; night >= 0; night--) {
      const found = new Map<string, number[]>()
      for (const dealt of deals) {
        const past: PastNight[] = []
        while (past.length < night) {
          const explores = sweep === 0 || dice.between(0, 4) === 0
          const move = explores ? dealt.bought.map(() => dice.pick([0, 0, 1, 2])) : lying(dealt, past)
          past.push(playNight(dice, dealt, past, wary, move))
        }
        const situation = situationOf(dealt, past)
        const tally = found.get(situation) ?? moves.map(() => 0)
        found.set(situation, tally)
        const { state } = dice
        moves.forEach((move, index) => {
          // The same luck for every move, so that only the move tells.
          const luck = new Dice(state)
          const next = [...past, playNight(luck, dealt, past, wary, move)]
          if (playOut(luck, dealt, next, wary, lying).side === 'bought') tally[index]++
        })
        dice.between(0, 1)
      }
      for (const [situation, tally] of found) wins.set(situation, tally)
    }
  return lying
}
