import { Dice } from '@shared/base/random'
import type { Territory } from '@shared/chase/territory'
import { Board, leaderOf } from '@shared/games/turf/board'
import { BOSS_WEIGHTS, BossMind } from '@shared/games/turf/bots/boss'
import { DetectiveMind } from '@shared/games/turf/bots/detective'
import { TRAITS, type TurfMind } from '@shared/games/turf/bots/mind'
import { turfMindFor, TurfPilot } from '@shared/games/turf/bots/pilot'
import { Suspicion } from '@shared/games/turf/suspicion'
import { intelFor } from '@shared/games/turf/intel'
import { TURF } from '@shared/games/turf/numbers'
import { dueAt, dueEvent, takeAction } from '@shared/games/turf/rules'
import type { Side, TurfEvent } from '@shared/games/turf/terms'
import { best } from '@shared/chase/reflexes'
import type { BotLevel } from '@shared/lan/terms'
import { suspectsOf } from '@shared/games/turf/hunch'
import { newcomer } from '../support/turf-newcomer'

export type Strategy = (side: Side, territory: Territory, dice: Dice) => TurfMind

export const level =
  (level: BotLevel): Strategy =>
  (side, territory, dice) =>
    turfMindFor(side, level, territory, dice)

const { hard } = TRAITS.human
const roomOf = ({ comrades, seat }) => comrades.find((each) => each.seat === seat).room
const thoughtless =
  (decide): Strategy =>
  (_side, territory, dice) => ({
    reaction: hard.reaction,
    notice() {},
    decide: (intel) => decide(intel, territory, dice),
  })
const towards = (territory, from, goals) => ({
  do: 'move',
  room: best(
    territory.exits(from),
    (exit) => -Math.min(...goals.map(({ room }) => territory.distance(exit, room))),
  ),
})

export const STRATEGIES = {
  /** Heeds no comrade, alarm, shot or track. A boss still knows where to collect. */
  ownSmellOnly(side, territory, dice) {
    const mind = STRATEGIES.ownSmellAndShops(side, territory, dice)
    const blind = (intel) => (side === 'human' ? { ...intel, shops: [] } : intel)
    return {
      reaction: hard.reaction,
      notice: (intel, did) => mind.notice(blind(intel), did),
      decide: (intel) => mind.decide(blind(intel)),
    }
  },
  ownSmellAndShops: (side, territory, dice): TurfMind =>
    new (side === 'human' ? DetectiveMind : BossMind)(
      territory,
      { ...hard, attention: { comrades: false, noises: false, tracks: false } },
      dice,
    ),
  /** Reads only what the window's map draws, and takes a second or two over it. */
  newcomer(side, territory) {
    const { district } = territory
    const suspicion = new Suspicion(territory, { comrades: true, noises: true, tracks: true })
    let suspects
    return {
      reaction: [1000, 2000],
      notice(intel, did) {
        if (did?.type === 'fired') suspicion.clear(did.flight)
        suspicion.notice(intel)
        suspects = suspectsOf(territory, intel, suspicion)
      },
      decide(intel) {
        const shops = intel.shops.filter(({ paid }) => !paid).map(({ room }) => room)
        return newcomer(side, district, { room: roomOf(intel), suspects, shops })
      },
    }
  },
  sprayer: thoughtless((intel, territory, dice) =>
    intel.lead
      ? { do: 'shoot', path: dice.pick(territory.shotsFrom(roomOf(intel)).filter((path) => path.length > 1)) }
      : { do: 'move', room: dice.pick(territory.exits(roomOf(intel))) },
  ),
  /** Aims as well as a hard bot, and never moves. */
  camper(_side, territory, dice) {
    const mind = new DetectiveMind(territory, hard, dice)
    const decide = (intel) => [mind.decide(intel)].find((action) => action?.do === 'shoot') ?? null
    return { reaction: hard.reaction, notice: (intel, did) => mind.notice(intel, did), decide }
  },
  shopRunner: thoughtless((intel, territory) => {
    const unpaid = intel.shops.filter(({ paid }) => !paid)
    if (unpaid.some(({ room }) => room === roomOf(intel))) return { do: 'collect' }
    return unpaid.length > 0 ? towards(territory, roomOf(intel), unpaid) : null
  }),
  hunter: (_side, territory, dice) =>
    new BossMind(territory, hard, dice, {
      ...BOSS_WEIGHTS,
      greed: 0,
      stalking: 0.15,
      closing: { alone: 0.3, together: 0.3 },
    }),
} satisfies Record<string, Strategy>

/** A turf war under the real rules and minds with no packets between them, fast enough to play by the thousand. */
export function playTurfBout(
  seed: string,
  aSide: number,
  police: Strategy,
  mob: Strategy,
  { judged = false, seconds = TURF.seconds.usual } = {},
) {
  const dice = Dice.from(seed)
  const sides = Array.from({ length: 2 * aSide }, (_, seat): Side => (seat % 2 ? 'wumpus' : 'human'))
  const board = new Board({
    seed: dice
      .between(2 ** 44, 2 ** 48 - 1)
      .toString(16)
      .padStart(16, '0'),
    sides,
    seconds,
  })
  const { territory, fighters } = board
  const pilots = sides.map(
    (side, seat) => new TurfPilot(seat, (side === 'human' ? police : mob)(side, territory, dice), dice),
  )
  // What each player could have known of an attack's chance, with no delay and whatever its mind made of it.
  const judges = judged ? sides.map(() => new Suspicion(territory, hard.attention)) : []
  const events: TurfEvent[] = []
  const attacks: { chance: number; struck: boolean }[] = []

  function apply(event: TurfEvent) {
    events.push(event)
    board.apply(event)
    for (const pilot of pilots) pilot.look(board, event.at, event)
    if (event.type === 'fired') judges[event.seat]?.clear(event.flight)
    judges.forEach((judge, seat) => judge.notice(intelFor(board, seat, event.at)))
  }

  for (const pilot of pilots) pilot.look(board, 0, null)
  for (let clock = 0; clock < board.endsAt;) {
    for (const fighter of fighters) {
      const { seat } = fighter
      const due = dueEvent(board, fighter, clock, dice)
      if (due) apply(due)
      const action = pilots[seat].wakeAt <= clock && pilots[seat].think(board, clock)
      const deed = action && takeAction(board, fighter, action, clock)
      if (!deed || !deed.ok) continue
      const { event, victims } = deed.value
      // A boss's move is an attack if he smells anyone next door, and goes to the likeliest door.
      const judge = judges[seat]
      const likeliest = (room) =>
        territory.exits(fighter.room).every((exit) => judge.in(exit) <= judge.in(room) + 1e-9)
      const pounces =
        judge &&
        action.do === 'move' &&
        fighter.side === 'wumpus' &&
        board.smellOf(fighter).nextDoor > 0 &&
        likeliest(action.room)
      if (pounces || (judge && action.do === 'shoot'))
        attacks.push({
          chance: judge.among(action.do === 'shoot' ? action.path : [action.room]),
          struck: victims.length > 0,
        })
      apply(event)
      for (const victim of victims) apply({ type: 'died', seat: victim, at: clock, killer: seat })
    }
    clock = Math.max(clock + 1, Math.min(...pilots.map(({ wakeAt }) => wakeAt), ...fighters.map(dueAt)))
  }
  const deadFor = events.reduce(
    (sum, { type, at }) => sum + (type === 'died' ? Math.min(TURF.times.dead, board.endsAt - at) : 0),
    0,
  )
  const scoredAt = events.filter(({ type }) => type === 'died' || type === 'collected').map(({ at }) => at)
  return {
    board,
    events,
    attacks,
    winner: leaderOf(board.score),
    deadShare: deadFor / board.endsAt / sides.length,
    longestLull: Math.max(...[...scoredAt, board.endsAt].map((at, index) => at - (scoredAt[index - 1] ?? 0))),
  }
}

/** The share of matches that each side wins. */
export function winsOf(name: string, count: number, aSide: number, police: Strategy, mob: Strategy) {
  const wins = { human: 0, wumpus: 0 }
  for (let bout = 0; bout < count; bout++) {
    const { winner } = playTurfBout(`${name} ${bout}`, aSide, police, mob)
    if (winner) wins[winner] += 1 / count
  }
  return wins
}
