import { shortestWay } from '@shared/cave/cave'
import { DISTRICTS } from '@shared/cave/district'
import { TURF } from '@shared/games/turf/numbers'
import type { Species } from '@shared/lan/terms'
import { expect } from 'vitest'
import { errorOf, tableOf } from './stage'
import { World, type Machine } from './world'

export function seat(species: Species[], terms = {}) {
  const world = new World('turf')
  const players = species.map((kind) => world.add(kind))
  const table = tableOf(players[0].ask({ do: 'open', game: 'turf', seconds: 60, ...terms }))
  for (const guest of players.slice(1)) guest.ask({ do: 'sit', table })
  world.run(300)
  return { world, players, table }
}

export function begin(world: World, players: Machine[]) {
  for (const player of players) player.ask({ do: 'ready' })
  world.until(() => players.every(({ match }) => match.phase === 'playing'))
}

export function play(species: Species[], terms = {}) {
  const stage = seat(species, terms)
  begin(stage.world, stage.players)
  return stage
}

export function walk(player: Machine, to: number, short = 0) {
  const way = shortestWay(DISTRICTS[player.match.turf.district].cave, player.me.room, to)!
  for (const room of way.slice(0, way.length - short))
    expect(errorOf(player.ask({ do: 'move', room }))).toBeNull()
}

export const scoreOf = ({ match }: Machine) => match.turf!.score
export const sidesOf = ({ match }: Machine) =>
  match.players.map(({ species, bot }) => `${species}${bot ? ' bot' : ''}`)

/** At the newest shop, which stays longest. */
export function collect(world: World, boss: Machine) {
  walk(boss, boss.match.turf!.shops.at(-1)!.room)
  expect(errorOf(boss.ask({ do: 'collect' }))).toBeNull()
  world.run(TURF.times.collect + 50)
}
