import { openChannel } from '@shared/base/channel'
import { patched } from '@shared/base/patch'
import { LINE_PATH, OWN_PAGE_HEADER } from '@shared/guests/messages'
import { Socket } from 'engine.io-client'
import assert from 'node:assert/strict'
import { peerState } from '../../src-main/terminal/lan/peer-state'
import type { Cleanup } from '../network/peers'

export const keyOf = (link: string) => new URL(link).hash.slice(1).split('/')[0]

/** A line to a host, used as the page uses it, but over one transport. `entry` is sent first, unless it is null. */
export async function callHost(cleanup: Cleanup, link: string, entry: unknown, transport = 'websocket') {
  const { origin } = new URL(link)
  const extraHeaders = transport === 'websocket' ? { origin } : { [OWN_PAGE_HEADER]: '1' }
  const socket = new Socket(origin, { path: LINE_PATH, transports: [transport], extraHeaders })
  const channel = openChannel((message) => socket.send(JSON.stringify(message)))
  const next = (push: string) => new Promise((resolve) => channel.listen(push, resolve))

  const client = {
    socket,
    /** Each push as `{ [name]: value }`, and each reply as `{ reply }`. */
    heard: [],
    welcome: null,
    farewell: null,
    /** The page's copy of the match session's state. */
    page: null,
    closed: new Promise((resolve) => socket.on('close', resolve)),
    /** As `peer` would give it, so that the helpers for matches take a guest too. */
    get state() {
      return peerState(client.page)
    },
    onChange: (listener) => channel.listen('lan', () => listener(client.page.view)),
    /** As when a phone's screen is locked. */
    drop: () => void (socket.transport.ws?.terminate() ?? socket.close()),
    /** Answers with the refusal of a message that could not be read. */
    sendRaw(data: string | Buffer) {
      socket.send(data)
      return next('unread')
    },
    // eslint-disable-next-line @typescript-eslint/no-explicit-any -- replies have many shapes
    send: channel.ask<any>,
    async ask(request: object) {
      const reply = await client.send('lan:request', request)
      return reply.ok ? { ok: true, ...reply.value } : reply
    },
  }
  cleanup(client.drop)

  socket.on('message', (text) => {
    const message = JSON.parse(text)
    client.heard.push(message.a ? { [message.a[0]]: message.a[1] } : { reply: message.r })
    channel.receive(message)
  })
  channel.listen('lan', ({ patch }) => patch && (client.page = patched(client.page, patch)))
  channel.listen('farewell', (refusal) => (client.farewell = refusal))
  channel.listen('welcome', (welcome) => {
    client.welcome = welcome
    client.page = welcome.lan.state
  })
  await new Promise((resolve, reject) => socket.on('open', resolve).on('error', reject))
  if (entry === null) return client
  socket.send(typeof entry === 'string' ? entry : JSON.stringify(entry))
  await Promise.race([next('welcome'), next('farewell')])
  return client
}

export type GuestClient = Awaited<ReturnType<typeof callHost>>

export const joinAsGuest = (cleanup: Cleanup, link: string, name: string, more = {}, transport?: string) =>
  callHost(cleanup, link, { as: 'guest', pass: keyOf(link), name, ...more }, transport)

export const comeBack = (cleanup: Cleanup, link: string, { welcome }: GuestClient, more = {}) =>
  callHost(cleanup, link, { as: 'returning', ticket: welcome.ticket, sameTab: true, ...more })

/** The page and every file that it names are served, and a guest gets in over HTTP alone. */
export async function expectGuestsGetIn(cleanup: Cleanup, link: string) {
  const page = await (await fetch(link)).text()
  const files = [...page.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map(
    ([, name]) => new URL(name, link),
  )
  assert(files.length > 1, `The page names no script and style: ${page}`)
  for (const file of files) assert.equal((await fetch(file)).status, 200, file.href)
  for (const [name, transport] of [
    ['Ann', 'websocket'],
    ['Bob', 'polling'],
  ])
    assert((await joinAsGuest(cleanup, link, name, {}, transport)).state.label.startsWith(name))
}
