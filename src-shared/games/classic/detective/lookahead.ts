import { neighboursOf, roomsOf, type Room } from '../../../cave/cave'
import { ROUNDS } from '../terms'
import { Aims, type Aim } from './aims'
import type { Belief } from './belief'
import { Ground } from './ground'
import { sumOver, type Lairs } from './models/model'

// These tables go by the rounds in hand. They were fitted to `noir` cases on the dodecahedron.
/** How often the case is won after a blind step that he survives, where that is not worked out. */
const PROSPECTS = [0, 0.94, 0.965, 0.975, 0.985, 0.99]
/** The same where only a van was feared: if he is barred again, a ride is still to be had. */
const PAST_A_VAN = [0, 0.97, 0.985, 0.99, 0.995, 0.995]
/** The same after a ride. */
const AFTER_A_RIDE = [0, 0.9, 0.95, 0.96, 0.97, 0.975]
/** The same after a step that clears a way on. */
const WITH_A_WAY_ON = [0, 0.99, 0.997, 0.999, 1, 1]
/** How often it is won after a miss, for branches too unlikely to be worth following. */
const SECOND_CHANCES = [0, 0.7, 0.8, 0.87, 0.92]

/** How long he keeps taking rides that lead nowhere new, for each room of the cave. */
const IDLE_TURNS_A_ROOM = 3

const SHOTS_WEIGHED = 24
/** A miss is followed while its chance is above this, and a step likewise. */
const LEAST_CHANCE = { miss: 0.003, step: 0.1 }
/** After a miss he tries a shot for each 5% of chance that it has, up to three. Of last shots, the likeliest is best. */
const shotsTried = (chance: number, ammo: number) => (ammo === 1 ? 1 : Math.min(3, Math.ceil(chance * 20)))

/**
 * Estimates the chance of winning once no safe room has anything left to tell. It follows a shot through the
 * misses that may come: where the wumpus goes, what he then hears on a round of the firm rooms, and whether he
 * would shoot again or step out blind. It follows a step to what he would hear there, and to the next gamble if
 * that bars the way again. Values are weights, in the units of the `Lairs` that they are for.
 */
export class Lookahead {
  private readonly rooms: Room[]
  private readonly lairs: Lairs
  private readonly aims: Aims
  private readonly ground: Ground
  private readonly neighbours: Room[][]
  private readonly footings: number[] = []
  /** The chance of living through a ride that may end anywhere. */
  private readonly rideSurvival: number

  /** `stands` are the rooms that he can reach without risk. */
  constructor(
    private readonly belief: Belief,
    private readonly stands: readonly Room[],
  ) {
    const { cave, odds } = belief
    this.rooms = roomsOf(cave)
    this.lairs = [0, ...odds.wumpus]
    this.aims = new Aims(belief)
    this.ground = Ground.of(belief)
    this.neighbours = [[], ...this.rooms.map((room) => neighboursOf(cave, room))]
    this.rideSurvival =
      odds.pit.reduce((sum, pit, at) => sum + (1 - pit) * (1 - odds.wumpus[at]!), 0) / cave.length
  }

  /** The shots that are worth weighing. */
  shots(): Aim[] {
    return this.aims.different(this.lairs, this.stands, this.belief.ammo, SHOTS_WEIGHED)
  }

  shotValue(from: Room, rooms: readonly Room[]): number {
    return this.afterShot(this.lairs, from, rooms, this.belief.ammo, this.ground)
  }

  stepValue(room: Room): number {
    return this.afterStep(this.lairs, 1, this.stands, room, this.belief.ammo, this.ground, 0)
  }

  /** It need not be exact where it is below `toBeat`. */
  private afterStep(
    lairs: Lairs,
    total: number,
    stands: readonly Room[],
    room: Room,
    ammo: number,
    ground: Ground,
    toBeat: number,
  ): number {
    const { cave, model, idleTurns } = this.belief
    const spared = total - lairs[room]! * model.meetingRisk(cave, room)
    const bats = ground.batsAt(room)
    const weariness = bats > 0 ? (idleTurns / (IDLE_TURNS_A_ROOM * cave.length)) ** 2 : 0
    const will = Math.max(0, 1 - weariness)
    // Where hazards keep apart, every warning bears on every kind, and following them all would take too long.
    if (!model.sharesRooms)
      return spared * (this.footings[room] ??= this.footingOf(room)) * will * PROSPECTS[ammo]!

    const carried = total * bats * this.rideSurvival * AFTER_A_RIDE[ammo]!
    const inside = spared * (1 - bats) * (1 - ground.pitAt(room))
    const follows = inside > 0 && total * ground.chance > LEAST_CHANCE.step && carried + inside > toBeat
    return (
      will *
      (carried +
        (follows
          ? this.onceInside(lairs, stands, room, ammo, ground)
          : inside * (ground.pitAt(room) > 0 ? PROSPECTS : PAST_A_VAN)[ammo]!))
    )
  }

  /** The chance of living through a step into a room, leaving the wumpus aside. */
  private footingOf(room: Room): number {
    const { belief } = this
    if (this.ground.isFirm(room)) return 1
    const spared = 1 - belief.chance('wumpus', room) * belief.model.meetingRisk(belief.cave, room)
    return Math.min(
      1,
      spared > 0 ? (1 - belief.model.moveRisk(belief, room)) / spared : 1 - belief.chance('pit', room),
    )
  }

  /** The part of a step's value in which the room proves empty. */
  private onceInside(
    lairs: Lairs,
    before: readonly Room[],
    room: Room,
    ammo: number,
    ground: Ground,
  ): number {
    const stands = before.includes(room) ? before : [...before, room]
    const doors: Room[] = []
    for (const stand of stands)
      for (const door of this.neighbours[stand]!) if (!stands.includes(door)) doors.push(door)
    const unheard = lairs.slice()
    unheard[room] = 0
    // With the way that he came ruled out, a wumpus next door is as good as shot.
    const heard = sumOver(unheard, this.neighbours[room]!)
    for (const door of this.neighbours[room]!) unheard[door] = 0
    const total = sumOver(unheard, this.rooms)

    let value = 0
    let aims: Aim[] | undefined
    for (const { chance, ground: found } of ground.afterEntering(room)) {
      const isBarred = total > 0 && !doors.some((door) => found.isFirm(door) && unheard[door] === 0)
      if (isBarred) aims ??= this.aims.best(unheard, total, stands, ammo)
      value +=
        chance *
        (heard +
          (isBarred
            ? this.bestGamble(unheard, total, stands, ammo, found, aims!)
            : total * WITH_A_WAY_ON[ammo]!))
    }
    return value
  }

  /** If he is `wary`, an ambush counts twice. */
  private afterShot(
    lairs: Lairs,
    from: Room,
    rooms: readonly Room[],
    ammo: number,
    ground: Ground,
    wary = false,
  ): number {
    let value = sumOver(lairs, rooms)
    if (ammo === 1) return value
    const missed = lairs.slice()
    for (const room of rooms) missed[room] = 0
    for (const branch of this.belief.model.afterMiss(this.belief.cave, missed, from)) {
      if (wary) value -= branch[from]!
      branch[from] = 0
      value += this.afterRound(branch, [from], ammo - 1, ground)
    }
    return value
  }

  /** He listens in each of `stands`, and in every firm room that this clears. It changes its arguments. */
  private afterRound(lairs: Lairs, stands: Room[], ammo: number, ground: Ground): number {
    let value = 0
    let suspects = 0
    for (let room = 1; room < lairs.length; room++) if (lairs[room]! > 0) suspects++
    if (suspects === 0) return 0
    for (let next = 0; next < stands.length;) {
      for (; next < stands.length; next++) {
        const neighbours = this.neighbours[stands[next]!]!
        let near = 0
        for (const room of neighbours) if (lairs[room]! > 0) near++
        if (near === 0 || near === suspects) continue
        const heard = lairs.slice().fill(0)
        for (const room of neighbours) {
          heard[room] = lairs[room]!
          lairs[room] = 0
        }
        suspects -= near
        // A wumpus heard next door, with one room left for it, is as good as shot.
        value +=
          near === 1 ? sumOver(heard, neighbours) : this.afterRound(heard, stands.slice(), ammo, ground)
      }
      for (let index = 0; index < next; index++) {
        for (const room of this.neighbours[stands[index]!]!) {
          if (ground.isFirm(room) && lairs[room] === 0 && !stands.includes(room)) stands.push(room)
        }
      }
    }
    const total = sumOver(lairs, this.rooms)
    const aims = this.aims.best(lairs, total, stands, ammo, shotsTried(total * ground.chance, ammo))
    return value + this.bestGamble(lairs, total, stands, ammo, ground, aims)
  }

  private bestGamble(
    lairs: Lairs,
    total: number,
    stands: readonly Room[],
    ammo: number,
    ground: Ground,
    aims: readonly Aim[],
  ): number {
    // From the first shot he sees every early ambush but few of the good later shots, and so would take too many chances.
    const wary = ammo === ROUNDS - 1 && this.belief.ammo === ROUNDS
    let best = 0
    for (const { from, rooms } of aims) {
      const hit = sumOver(lairs, rooms)
      if (hit > total * 0.999999) return hit
      if (total * ground.chance > LEAST_CHANCE.miss)
        best = Math.max(best, this.afterShot(lairs, from, rooms, ammo, ground, wary))
      else if (hit > 0) best = Math.max(best, hit + (total - hit) * SECOND_CHANCES[ammo - 1]!)
    }
    for (const stand of stands) {
      for (const room of this.neighbours[stand]!) {
        if (!stands.includes(room))
          best = Math.max(best, this.afterStep(lairs, total, stands, room, ammo, ground, best))
      }
    }
    return best
  }
}
