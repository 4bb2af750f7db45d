import { expect } from '@playwright/test'
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { exitsFrom } from '../../src-shared/games/wumpi/district'
import { must } from '../network/matches'
import { freePort, onLoopback, startPeer } from '../network/peers'
import { test as base, type Game } from './window'
import { setTempo } from './tempo'

/** A UDP port that nothing else can bind until `release`. On Windows and macOS, only the wildcard address does that. */
export async function holdPort() {
  const socket = createSocket('udp4').bind(0)
  await once(socket, 'listening')
  return { port: socket.address().port, release: () => once(socket.close(), 'close') }
}

/** Windows and `peer` processes that meet on loopback, on a port of this test's own. */
export const test = base.extend({
  async lan({ launch }, use) {
    const port = await freePort()
    const cleanups = []
    await use({
      /** For the rest of this test. */
      setTempo,
      window: (settings: object, ...args: string[]) =>
        launch({
          args: [...onLoopback(port), ...args],
          settings: { discovery: true, flatMap: true, ...settings },
        }),
      async peer(name: string, species: string) {
        const args = [...onLoopback(port), '--name', name, '--species', species]
        const peer = await startPeer((job) => cleanups.push(job), args)
        const table = () => peer.state.roster.find((entry) => entry.table)?.table
        return {
          child: peer.child,
          get state() {
            return peer.state
          },
          ask: (request: object) => must(peer, request),
          /** Sits down at the table that somebody on its roster has. */
          async join() {
            await expect.poll(table).toBeTruthy()
            await must(peer, { do: 'sit', table: table() })
          },
        }
      },
    })
    setTempo(1)
    await Promise.all(cleanups.map((job) => job()))
  },
})

export const button = ({ page }: Game, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true })

/** From the title, or from anywhere else. `way` is one of the buttons on that game's card. */
export async function choose(game: Game, title: string, way = 'Open a table') {
  await button(game, 'Play together').first().click()
  await game.page.getByRole('region', { name: title }).getByRole('button', { name: way }).click()
}

export const roomOf = async ({ facts }: Game) => Number(await facts.getAttribute('data-room'))

export const exitKey = (from: number, to: number) => `F${exitsFrom(from).indexOf(to) + 1}`

/** Walks by the exit keys. Each is pressed during the wait, and so is held. */
export async function walk(game: Game, way: number[]) {
  for (const room of way) {
    await game.page.keyboard.press(exitKey(await roomOf(game), room))
    // The room is no longer shown once entering it has won the match.
    await expect(game.facts.and(game.page.locator(`[data-room="${room}"], [data-outcome]`))).toBeVisible()
  }
}
