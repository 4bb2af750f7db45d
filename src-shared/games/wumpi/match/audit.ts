import { shareOf } from '../attack'
import { distance } from '../district'
import { RULES, shotPrice, type Times } from '../numbers'
import type { DeathCause, Doubt } from '../../../chase/terms'
import type { MatchClock } from '../../../lan/kind/match-clock'
import type { Species } from '../../../lan/terms'
import { TIMING } from '../../../lan/wire/limits'
import type { Kill } from './wire'
import type { Seat } from './seat'
import type { Sighting } from './sightings'

/** How long an honest packet may have been on its way. */
const DELAY_SLACK_MS = 3000

const IMPOSSIBLE_DEATHS: Record<Species, readonly (DeathCause | null)[]> = {
  human: ['hunger'],
  wumpus: ['self', 'pit', 'boredom'],
}

interface Account {
  doubts: readonly Doubt[]
  /** When a state last showed it alive, and was believed. */
  aliveAt: number
  /** The earliest that it can have been free to move again. */
  freeAt: number
  /** Winnings that it has claimed, and that no ending in hand bears out yet. */
  unproved: { won: number; at: number } | null
  mostRested: number
  /** What it can truly have held at its death. */
  lost: number
}

/** Rest alone cannot take it higher. */
const mostUnfed = ({ birth, species }: Seat) =>
  birth.energy + (species === 'wumpus' ? RULES.wumpus.restAbove : 0)

function followsFrom(before: Sighting, species: Species, { room, moves }: Pick<Sighting, 'room' | 'moves'>) {
  const steps = moves - before.moves
  // One step of a human's may be a wombat's ride to anywhere.
  return (species === 'human' && steps > 0) || distance(before.room, room) <= steps
}

const leastSpent = ({ species, sightings, ending }: Seat) =>
  sightings.last.moves * RULES[species].moveCost +
  (species === 'human' ? ending!.body.attacks * shotPrice(1) : 0)

/** Holds what each seat says of itself against what the deal, the clock and the map settle. */
export class Audit {
  private readonly accounts: Account[]

  constructor(
    private readonly seats: readonly Seat[],
    private readonly own: Seat | null,
    private readonly times: Times,
    private readonly clock: MatchClock,
  ) {
    // A start record that waited while this peer slept makes the match seem younger than it is.
    const aliveAt = clock.countdownAt - TIMING.silence
    this.accounts = seats.map(() => ({
      doubts: [],
      aliveAt,
      freeAt: -Infinity,
      unproved: null,
      mostRested: 0,
      lost: 0,
    }))
  }

  doubtsAbout(seat: Seat): readonly Doubt[] {
    return this.of(seat).doubts
  }

  /** An honest seat's `lost`, once the endings that it won from are in hand too. */
  lostBy(seat: Seat): number {
    return this.of(seat).lost
  }

  shareFrom(seat: Seat): number {
    return shareOf(this.lostBy(seat), seat.ending?.body.killers.length ?? 0)
  }

  mostEnergyOf(seat: Seat): number {
    return mostUnfed(seat) + this.winningsOf(seat, (victim) => this.shareFrom(victim))
  }

  /** Whether a state's position is believed. One that is not `timely` may have waited long to be read. */
  hearState(now: number, seat: Seat, claim: Omit<Sighting, 'at'>, timely: boolean): boolean {
    const account = this.of(seat)
    const { last } = seat.sightings
    this.claimWinnings(now, seat, claim.energy - mostUnfed(seat))
    if (!followsFrom(last, seat.species, claim)) return this.doubt(seat, 'place')
    if (claim.moves > last.moves) {
      const stride =
        (seat.species === 'human' ? this.times.humanMove : this.times.wumpusAction) / this.clock.tempo
      const first = Math.max(account.freeAt, account.aliveAt - DELAY_SLACK_MS)
      const freeAt = first + (claim.moves - last.moves) * stride
      if (freeAt - stride > now) return this.doubt(seat, 'speed')
      account.freeAt = freeAt
    }
    if (timely) account.aliveAt = now
    return true
  }

  hearAttack(now: number, seat: Seat, kill: Kill): void {
    this.claimWinnings(now, seat, kill.energy - mostUnfed(seat))
    const before = seat.sightings.all.findLast(({ moves }) => moves <= kill.moves)!
    // An ending's room is noted with no count of moves.
    if (!seat.ending && !followsFrom(before, seat.species, kill)) this.doubt(seat, 'place')
  }

  /** For a seat whose ending has just come to hand. */
  hearEnding(now: number, elapsed: number, seat: Seat): void {
    const { ledger, clock, cause } = seat.ending!.body
    const lived = Math.max(0, Math.min(clock, elapsed + TIMING.silence * this.clock.tempo))
    const mostRested = seat.species === 'wumpus' ? Math.ceil(lived / this.times.restEvery) : 0
    this.of(seat).mostRested = mostRested
    if (ledger.born !== seat.birth.energy || ledger.rested > mostRested || ledger.spent < leastSpent(seat))
      this.doubt(seat, 'energy')
    if (IMPOSSIBLE_DEATHS[seat.species].includes(cause)) this.doubt(seat, 'death')
    this.of(seat).unproved = null
    this.claimWinnings(now, seat, Math.max(ledger.won, ledger.lost - mostUnfed(seat)))
    for (const other of this.seats) if (other.ending) this.of(other).lost = this.provedLoss(other, [])
  }

  /** Winnings are false once everybody who might have supplied them is known not to have. */
  review(): void {
    for (const seat of this.seats) {
      const account = this.of(seat)
      if (!account.unproved) continue
      const { won, at } = account.unproved
      const isKnown = (other: Seat) =>
        other === seat || other === this.own || other.ending || this.of(other).aliveAt > at + DELAY_SLACK_MS
      if (won <= this.winningsOffered(seat)) account.unproved = null
      else if (this.seats.every(isKnown)) this.doubt(seat, 'energy')
    }
  }

  /** `killers` are those whose own loss is being worked out: nobody wins from his killer. */
  private provedLoss(seat: Seat, killers: readonly Seat[]): number {
    const { ledger } = seat.ending!.body
    const chain = [...killers, seat]
    const provedShare = (victim: Seat) =>
      chain.includes(victim) ? 0 : shareOf(this.provedLoss(victim, chain), victim.ending!.body.killers.length)
    const won = ledger.won && Math.min(ledger.won, this.winningsOf(seat, provedShare))
    const rested = Math.min(ledger.rested, this.of(seat).mostRested)
    const left = seat.birth.energy + rested + won - Math.max(ledger.spent, leastSpent(seat))
    return Math.max(0, Math.min(ledger.lost, left, mostUnfed(seat) + won))
  }

  private winningsOf(seat: Seat, shareFrom: (victim: Seat) => number): number {
    let sum = 0
    for (const victim of this.seats)
      if (victim.ending?.body.killers.includes(seat.index)) sum += shareFrom(victim)
    return sum
  }

  /** As its victims state them: a killer who believed a liar has not lied. */
  private winningsOffered(seat: Seat): number {
    return this.winningsOf(seat, (victim) => victim.ending!.body.share)
  }

  private claimWinnings(now: number, seat: Seat, won: number): void {
    if (won > 0 && won > this.winningsOffered(seat)) this.of(seat).unproved ??= { won, at: now }
  }

  doubt(seat: Seat, doubt: Doubt): false {
    const account = this.of(seat)
    if (seat !== this.own && !account.doubts.includes(doubt)) account.doubts = [...account.doubts, doubt]
    return false
  }

  private of(seat: Seat): Account {
    return this.accounts[seat.index]!
  }
}
