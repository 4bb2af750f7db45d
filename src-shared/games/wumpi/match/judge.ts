import { WAITS, type Kill } from './wire'
import type { Room } from '../../../cave/cave'
import { mayEat } from '../attack'
import { distance } from '../district'
import type { Individual } from '../individual'
import { TIMING } from '../../../lan/wire/limits'
import type { WumpiState } from './state'
import type { Seat } from './seat'

/** How far two peers' ideas of the start may differ before the victim doubts the attacker's pace. */
const CLOCK_SLACK_MS = 2000
/** How much later than a kill the attacker's last state may have been on its way. */
const DELAY_SLACK_MS = 900
/** How old a smell may be by the time the last repeat of the shot arrives. */
const SCENT_MS = WAITS.killPatience + 2000

/** The victim's last move, in milliseconds since the start. */
export interface LastMove {
  from: Room
  at: number
}

interface Charge {
  match: WumpiState
  elapsed: number
  attacker: Seat
  kill: Kill
  target: Kill['victims'][number]
  victim: Individual
  lastMove: LastMove | null
}

/** Whether an attack is within the rules, as far as its victim has heard, and found the victim there. */
export function isValidAttack(charge: Charge): boolean {
  const { attacker, kill } = charge
  if (kill.energy === 0) return false
  if (attacker.ending && kill.attack > attacker.ending.body.attacks) return false
  if (!foundVictim(charge) || !couldBeThere(charge)) return false
  return attacker.species === 'human' ? isValidShot(charge) : isValidPounce(charge)
}

function foundVictim({ target, victim, lastMove, elapsed }: Charge): boolean {
  if (target.moves === victim.moves) return target.room === victim.room
  const justLeft = lastMove !== null && elapsed - lastMove.at < TIMING.dodge
  return justLeft && target.moves === victim.moves - 1 && target.room === lastMove.from
}

/** The attacker's place must follow from where it was last heard, and its deeds must fit into the time. */
function couldBeThere({ attacker, kill, match, elapsed }: Charge): boolean {
  const { times, tempo } = match
  const human = attacker.species === 'human'
  const waited = human
    ? kill.moves * times.humanMove + (kill.attack - 1) * times.shot
    : (kill.moves - 1) * times.wumpusAction
  if (kill.attack < 1 || waited > elapsed + CLOCK_SLACK_MS * tempo) return false
  const before = attacker.sightings.all.findLast((sighting) => sighting.moves <= kill.moves)!
  const steps = kill.moves - before.moves
  const unheardSteps = kill.moves - attacker.sightings.last.moves
  const unheardFor = elapsed - match.elapsed(attacker.heardAt)
  const stride = human ? times.humanMove : times.wumpusAction
  if ((unheardSteps - 1) * stride > unheardFor + DELAY_SLACK_MS * tempo) return false
  // One step of a human's may be a wombat's ride to anywhere.
  return (human && steps > 0) || distance(before.room, kill.room) <= steps
}

function isValidShot({ match, attacker, kill, target, elapsed }: Charge): boolean {
  const { flight, room, victims } = kill
  const flies = flight.every((leg, index) => leg !== room && distance(flight[index - 1] ?? room, leg) === 1)
  if (!flies || victims.length !== 1 || flight.indexOf(target.room) !== flight.length - 1) return false
  const smelled = (seat: Seat) =>
    seat !== attacker &&
    seat.sightings.since(elapsed - SCENT_MS * match.tempo).some((seen) => distance(seen.room, room) <= 1)
  return flight.length === 1 || (flight.length > 0 && match.seats.some(smelled))
}

function isValidPounce({ match, attacker, kill, target, victim, lastMove }: Charge): boolean {
  if (kill.flight.length > 0 || kill.room !== target.room || kill.attack > kill.moves) return false
  const entered = attacker.sightings.all.find((sighting) => sighting.moves >= kill.moves)
  const walkedIn = target.moves === victim.moves && entered && lastMove && entered.at < lastMove.at
  const humansLive = match.living.some((seat) => seat.species === 'human')
  const energy = Math.min(kill.energy, match.audit.mostEnergyOf(attacker))
  return !walkedIn && mayEat(energy, { species: victim.species, energy: victim.vitals.energy }, humansLive)
}
