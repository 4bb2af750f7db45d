import type { WumpiView, WumpiPlayer } from '@shared/games/wumpi/view'

/** One player's match. Times are shares of the match's length, and energies of the most that anybody held. */
export interface Lane {
  player: WumpiPlayer
  points: (readonly [time: number, energy: number])[]
  born: number
  peak: number
  endMs: number
  end: number
}

export interface Kill {
  time: number
  /** Places in the list of lanes. */
  victim: number
  killer: number
}

/** The winner first, then the others by how long they lasted. */
export function lanesOf({ players, result }: WumpiView): {
  lanes: Lane[]
  kills: Kill[]
  lengthMs: number
  most: number
} {
  const histories = players
    .filter(({ inMatch }) => inMatch)
    .map((player) => ({ player, history: player.energyHistory ?? [] }))
  const all = histories.flatMap(({ history }) => history)
  const lengthMs = Math.max(1, ...all.map(([ms]) => ms))
  const most = Math.max(1, ...all.map(([, energy]) => energy))
  const isWinner = (lane: Lane) => Number(lane.player.id === result?.winner)

  const lanes = histories
    .map(({ player, history }): Lane => {
      const endMs = history.at(-1)?.[0] ?? 0
      return {
        player,
        // Energy holds, then jumps: a slope would show a kill's share arriving before the kill.
        points: history.flatMap(([ms, energy], index) =>
          [history[index - 1]?.[1] ?? energy, energy].map((level) => [ms / lengthMs, level / most] as const),
        ),
        born: history[0]?.[1] ?? 0,
        peak: Math.max(0, ...history.map(([, energy]) => energy)),
        endMs,
        end: endMs / lengthMs,
      }
    })
    .sort((a, b) => isWinner(b) - isWinner(a) || b.endMs - a.endMs)

  const kills = lanes.flatMap(({ player, end }, victim) =>
    lanes.flatMap((lane, killer) =>
      killer !== victim && player.killers.includes(lane.player.id) ? { time: end, victim, killer } : [],
    ),
  )
  return { lanes, kills, lengthMs, most }
}
