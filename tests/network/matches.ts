import type { Room } from '@shared/cave/cave'
import { distance } from '@shared/games/wumpi/district'
import type { Pace, Species } from '@shared/lan/terms'
import { wayBetween } from '../support/ways'
import { until, type Player } from './peers'

export async function must(player: Player, request: object) {
  const reply = await player.ask(request)
  if (!reply.ok) throw new Error(`${JSON.stringify(request)} was refused: ${reply.message}`)
  return reply
}

export const me = (player: Player) => player.state.match!.me!

/** The first player opens the table. */
export async function startMatch(players: Player[], species: Species[], pace: Pace = 'fast', terms = {}) {
  const { table } = await must(players[0], { do: 'open', pace, ...terms })
  const sit = (player: Player, seat: number) =>
    until(async () => (await player.ask({ do: 'sit', table, species: species[seat] })).ok, 'a seat is given')
  await Promise.all(players.map(sit))
  await until(() => players[0].state.match!.players.length === players.length, 'all are seated')
  await Promise.all(players.map((player) => must(player, { do: 'ready' })))
  await until(() => players.every(({ state }) => state.match?.me), 'the match starts')
}

export async function walk(player: Player, to: Room, avoiding: Room[] = []) {
  for (const room of wayBetween(me(player).room, to, avoiding)) await must(player, { do: 'move', room })
}

/** Brings two humans to a distance with one move each at most. A first move never meets a pit or a van. */
export async function closeIn(one: Player, other: Player, apart: number) {
  for (const [mover, target] of [
    [one, other],
    [other, one],
  ]) {
    const [from, to] = [me(mover).room, me(target).room]
    if (distance(from, to) > apart) await walk(mover, wayBetween(from, to)[0])
  }
}

const verdictOf = ({ state: { match } }: Player) =>
  JSON.stringify([
    match?.result,
    match?.players.map(({ id, alive, cause, killers, share }) => [id, alive, cause, killers, share]),
  ])

/** On who is alive, who killed whom and who won. */
export const agree = (players: Player[]) => new Set(players.map(verdictOf)).size === 1

export const agreeFinally = (players: Player[], withinMs?: number) =>
  until(() => players[0].state.match?.result?.final && agree(players), 'all hold one final result', withinMs)

export const fateOf = (player: Player, seenBy = player) =>
  seenBy.state.match!.players.find(({ id }) => id === player.state.id)!
