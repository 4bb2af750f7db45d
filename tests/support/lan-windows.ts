import { expect } from '@playwright/test'
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { distancesFrom } from '../../src-shared/cave/cave'
import { DISTRICT, exitsFrom } from '../../src-shared/wumpi/district'
import { startCommand } from './command'
import { test as base, type Game } from './window'

/** A UDP port that nothing else can bind until `release`. */
export async function holdPort() {
  const socket = createSocket('udp4').bind(0, '127.0.0.1')
  await once(socket, 'listening')
  return { port: socket.address().port, release: () => once(socket.close(), 'close') }
}

export const onLoopback = (port: number) => ['--interface', '127.0.0.1', '--port', String(port)]

function startPeer(args: string[]) {
  const { child, type, nextLine } = startCommand(['peer', ...args])
  const waiting = []
  const peer = {
    child,
    state: null,
    async ask(request: object) {
      type(JSON.stringify(request))
      const reply = await new Promise((resolve) => waiting.push(resolve))
      expect(reply).toMatchObject({ ok: true })
      return reply
    },
    /** Sits down at the table that somebody on its roster has. */
    async join() {
      const table = () => peer.state?.roster.find((entry) => entry.table)?.table
      await expect.poll(table).toBeTruthy()
      await peer.ask({ do: 'sit', table: table() })
    },
  }
  async function read() {
    for (;;) {
      const line = JSON.parse(await nextLine())
      if (line.event === 'state') peer.state = line
      else if ('ok' in line) waiting.shift()(line)
    }
  }
  read().catch(() => {})
  return peer
}

/** Windows and `peer` processes that meet on loopback, on a port of this test's own. */
export const test = base.extend({
  async lan({ launch }, use) {
    const { port, release } = await holdPort()
    await release()
    const peers = []
    await use({
      window: (settings: object, ...args: string[]) =>
        launch({
          args: [...onLoopback(port), ...args],
          settings: { discovery: true, flatMap: true, ...settings },
        }),
      peer(name: string, species: string) {
        peers.push(startPeer([...onLoopback(port), '--name', name, '--species', species]))
        return peers.at(-1)
      },
    })
    for (const { child } of peers) child.kill('SIGKILL')
  },
})

export const button = ({ page }: Game, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true })

export const roomOf = async ({ facts }: Game) => Number(await facts.getAttribute('data-room'))

export const exitKey = (from: number, to: number) => `F${exitsFrom(from).indexOf(to) + 1}`

/** The rooms of a shortest way, without its start. */
export function wayBetween(from: number, to: number): number[] {
  const distances = distancesFrom(DISTRICT, to)
  const next = exitsFrom(from).find((exit) => distances.get(exit) < distances.get(from))
  return next ? [next, ...wayBetween(next, to)] : []
}

/** Walks by the exit keys. Each is pressed during the wait, and so is held. */
export async function walk(game: Game, way: number[]) {
  for (const room of way) {
    await game.page.keyboard.press(exitKey(await roomOf(game), room))
    // The room is no longer shown once entering it has won the match.
    await expect(game.facts.and(game.page.locator(`[data-room="${room}"], [data-outcome]`))).toBeVisible()
  }
}
