import { patched } from '@shared/base/patch'
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { WebSocket } from 'ws'
import { peerState } from '../../src-main/terminal/lan/peer-state'
import type { Cleanup } from '../network/peers'

export const keyOf = (link: string) => new URL(link).hash.slice(1)

/** A WebSocket to a host, used as the page uses it. `entry` is sent first, unless it is null. */
export async function callHost(cleanup: Cleanup, link: string, entry: unknown, options = {}) {
  const { host, origin } = new URL(link)
  const socket = new WebSocket(`ws://${host}/socket`, { origin, ...options })
  cleanup(() => socket.terminate())
  const waiting = new Map()
  let asked = 0
  let settle
  const settled = new Promise((resolve) => (settle = resolve))

  const client = {
    socket,
    /** Every message but the pulses. */
    heard: [],
    welcome: null,
    farewell: null,
    /** The page's copy of the match session's state. */
    page: null,
    closed: new Promise<number>((resolve) => socket.on('close', resolve)),
    /** As `peer` would give it, so that the helpers for matches take a guest too. */
    get state() {
      return peerState(client.page)
    },
    /** Answers with the next reply that has no id. */
    sendRaw(data: string | Buffer) {
      socket.send(data)
      return new Promise((resolve) => waiting.set(null, resolve))
    },
    send(intent: string, payload?: unknown) {
      socket.send(JSON.stringify({ id: ++asked, intent, payload }))
      // eslint-disable-next-line @typescript-eslint/no-explicit-any -- replies have many shapes
      return new Promise<any>((resolve) => waiting.set(asked, resolve))
    },
    async ask(request: object) {
      const reply = await client.send('lan:request', request)
      return reply.ok ? { ok: true, ...reply.value } : reply
    },
  }

  socket.on('message', (data) => {
    const message = JSON.parse(data.toString())
    if (message.type !== 'pulse') client.heard.push(message)
    if (message.type === 'reply') waiting.get(message.id)?.(message.result)
    else if (message.type === 'lan' && message.change.patch)
      client.page = patched(client.page, message.change.patch)
    else if (message.type === 'farewell') settle((client.farewell = message.refusal))
    else if (message.type === 'welcome') {
      client.page = message.lan.state
      settle((client.welcome = message))
    }
  })
  await once(socket, 'open')
  socket.on('error', () => {})
  if (entry === null) return client
  socket.send(typeof entry === 'string' ? entry : JSON.stringify(entry))
  await settled
  return client
}

export type GuestClient = Awaited<ReturnType<typeof callHost>>

export const joinAsGuest = (cleanup: Cleanup, link: string, name: string, options = {}) =>
  callHost(cleanup, link, { as: 'guest', pass: keyOf(link), name }, options)

export const comeBack = (cleanup: Cleanup, link: string, { welcome }: GuestClient, sameTab = true) =>
  callHost(cleanup, link, { as: 'returning', ticket: welcome.ticket, sameTab })

/** The page and every file that it names are served, and a guest gets in. */
export async function expectGuestsGetIn(cleanup: Cleanup, link: string) {
  const page = await (await fetch(link)).text()
  const files = [...page.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map(
    ([, name]) => new URL(name, link),
  )
  assert(files.length > 1, `The page names no script and style: ${page}`)
  for (const file of files) assert.equal((await fetch(file)).status, 200, file.href)
  assert.match((await joinAsGuest(cleanup, link, 'Ann')).state.label, /^Ann/)
}
