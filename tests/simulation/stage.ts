import type { Room } from '@shared/cave/cave'
import type { LanNews } from '@shared/lan/lan-view'
import type { Message } from '@shared/lan/wire/messages'
import { readMessage, writePacket } from '@shared/lan/wire/packet'
import type { Reply } from '@shared/lan/peers/requests'
import type { Pace, Species } from '@shared/lan/terms'
import { wayBetween } from '../support/ways'
import { World, type Machine } from './world'
import { messageIn } from './payloads'

export function tableOf(reply: Reply) {
  if (!reply.ok) throw new Error(reply.message)
  return reply.value.table!
}

export const errorOf = (reply: Reply) => (reply.ok ? null : reply.error)

/** A game's own message goes by its type, if it has one. */
export const operationOf = (datagram: Uint8Array) =>
  messageIn(datagram)?.type ?? readMessage(datagram)!.operation

export const newsOf = <T extends LanNews['type']>(machine: Machine, type: T) =>
  machine.news.filter((news): news is LanNews & { type: T } => news.type === type)

/** Machines seated at the first one's table, in this order. */
export function seat(species: Species[], { seed = 'stage', pace = 'normal' as Pace, game = 'wumpi' } = {}) {
  const world = new World(seed)
  const players = species.map((kind) => world.add(kind))
  const table = tableOf(players[0].ask({ do: 'open', pace, game }))
  for (const guest of players.slice(1)) guest.ask({ do: 'sit', table })
  world.run(300)
  return { world, players, table }
}

/** A match at the moment that it begins. */
export function play(species: Species[], options?: Parameters<typeof seat>[1]) {
  const stage = seat(species, options)
  for (const player of stage.players) player.ask({ do: 'ready' })
  stage.world.until(() => stage.players.every(({ match }) => match.phase === 'playing'))
  return stage
}

/** Walks a wumpus, which has no pits to fear, until it is ready to act `short` rooms from `to`. */
export function approach(
  world: World,
  wumpus: Machine,
  to: Room,
  { short = 1, avoiding = [] as Room[] } = {},
) {
  const way = wayBetween(wumpus.me.room, to, avoiding)
  for (const room of way.slice(0, way.length - short)) wumpus.ask({ do: 'move', room })
  world.run(wumpus.me.waitMs + 10)
}

/** A packet in a machine's true name that its hub would never send. */
export function signedBy(machine: Machine, message: Message) {
  return writePacket(machine.signers[0], ++forgedSequence, message)
}
let forgedSequence = 1_000_000

/** Collects, from now on, each datagram of one operation that a machine sends. */
export function tap(world: World, sender: Machine, ...operations: string[]) {
  const sent: { at: number; datagram: Uint8Array }[] = []
  const onward = world.onSend
  world.onSend = (from, datagram) => {
    onward(from, datagram)
    if (from === sender && operations.includes(operationOf(datagram))) sent.push({ at: world.now, datagram })
  }
  return sent
}

export const untilFinal = (world: World, players: Machine[]) =>
  world.until(() => players.every(({ match }) => match.result?.final), 400_000)
