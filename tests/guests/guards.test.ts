import { GUEST_LIMITS } from '@shared/guests/limits'
import { LINE_PATH, OWN_PAGE_HEADER } from '@shared/guests/messages'
import { INTENTS } from '@shared/ipc'
import { readdirSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest'
import { PAGE_POLICY } from '../../src-main/page-policy'
import { callHost, keyOf, type GuestClient } from '../support/guest-client'
import { fetchRaw, PAGE_FOLDER, startParty, startTurfWar } from './party'

// Every guard is tried against one host, at which a match runs throughout.

const jobs = []
const cleanup = (job) => void jobs.push(job)
let party: Awaited<ReturnType<typeof startParty>>
let player: GuestClient
let matchId: string

beforeAll(async () => {
  party = await startParty(cleanup)
  player = await party.join('Player')
  await startTurfWar(player)
  matchId = player.page.view.match.id
})

afterEach(async () => {
  for (const { number } of party.hosting.status.guests.slice(1))
    await party.hosting.command({ do: 'turn-out', guest: number })
  await party.hosting.command({ do: 'new-link' })

  const { elapsedMs } = player.page.view.match
  await sleep(60)
  const { match } = (await player.send('lan:state')).value.state.view
  expect(match).toMatchObject({ id: matchId, phase: 'playing', seated: true })
  expect(match.elapsedMs).toBeGreaterThan(elapsedMs)
})

afterAll(() => Promise.all(jobs.map((job) => job())))

const knock = (entry: unknown) => callHost(cleanup, party.link, entry)
const withPass = (pass: string) => knock({ as: 'guest', pass, name: 'Sam' })
const upgrade = (headers: object, path = `${LINE_PATH}?EIO=4&transport=websocket`) =>
  fetchRaw(party.link, path, {
    headers: {
      connection: 'upgrade',
      upgrade: 'websocket',
      'sec-websocket-version': '13',
      'sec-websocket-key': Buffer.alloc(16).toString('base64'),
      ...headers,
    },
  })

describe('the door', () => {
  it('has a key of 128 bits, which is new each time', async () => {
    const key = keyOf(party.link)
    expect(Buffer.from(key, 'base64url')).toHaveLength(16)
    await party.hosting.command({ do: 'new-link' })
    expect(keyOf(party.link)).not.toBe(key)
    expect((await withPass(key)).farewell).toMatchObject({
      error: 'wrong-key',
      message: expect.stringContaining('Scan again'),
    })
  })

  it.each([
    ['no key', { as: 'guest', pass: '', name: 'Sam' }, 'no-pass'],
    ['no key, for a big screen', { as: 'screen', pass: '' }, 'no-pass'],
    ['a request in place of a key', { id: 1, intent: 'lan:state' }, 'no-pass'],
    ['a made-up ticket', { as: 'returning', ticket: 'A'.repeat(22), sameTab: true }, 'unknown-ticket'],
    ['no JSON', 'hello', 'bad-request'],
  ])('tells nothing but why to one with %s', async (_what, entry, error) => {
    const stranger = await knock(entry)
    await stranger.closed
    expect(stranger.heard).toEqual([{ farewell: { ok: false, error, message: expect.any(String) } }])
    expect(party.names()).toEqual(['Player'])
  })

  it('takes the code as people type it', async () => {
    const [first, ...rest] = party.code
    const typings = [party.code.toLowerCase(), ` ${first}-${rest.join(' ')}\r\n`, `${party.code}.`]
    for (const typed of typings) expect((await withPass(typed)).farewell).toBeNull()
  })

  it('rations wrong codes, and still lets the link in', async () => {
    const errors = []
    for (let tries = 0; tries < 7; tries++) errors.push((await withPass('AAAAA')).farewell.error)
    expect(errors).toEqual([...Array(5).fill('wrong-code'), 'too-many-tries', 'too-many-tries'])
    expect((await withPass(party.code)).farewell.message).toMatch(/Too many wrong codes.*in \d+ seconds?\./)
    expect((await party.join('Sam')).welcome).not.toBeNull()
  })

  it('refuses a seventeenth guest until one has gone', async () => {
    for (let count = 1; count < GUEST_LIMITS.guests; count++) await party.join(`Guest ${count}`)
    expect((await party.join('Late')).farewell).toMatchObject({
      error: 'full',
      message: expect.stringContaining('16 guests'),
    })
    await party.hosting.command({ do: 'turn-out', guest: party.hosting.status.guests.at(-1).number })
    expect((await party.join('Late')).farewell).toBeNull()
  })

  it('refuses a fifth big screen', async () => {
    const errors = []
    for (let count = 0; count < 5; count++)
      errors.push((await knock({ as: 'screen', pass: party.code })).farewell?.error)
    expect(errors).toEqual([...Array(4).fill(undefined), 'full'])
  })

  it.each(['', '   ', '\u200b\u2060', 'x'.repeat(25)])(
    'says what is wrong with the name %j',
    async (name) => {
      expect((await party.join(name)).farewell).toMatchObject({
        error: 'bad-name',
        message: expect.stringMatching(/^A name/),
      })
    },
  )
})

describe('the web server', () => {
  it('serves the built page under the window’s policy, with leave to call home', async () => {
    const { status, headers, body } = await fetchRaw(party.link, '/?from=camera')
    expect(status).toBe(200)
    expect(headers['content-security-policy']).toBe(
      `${PAGE_POLICY}; connect-src 'self'; manifest-src 'self'; media-src data:`,
    )
    expect(body).not.toContain(keyOf(party.link))
    expect((await fetchRaw(party.link, '/).')).body).toBe(body)
    const script = new URL(/src="(.*?)"/.exec(body)[1], party.link).pathname
    expect(await fetchRaw(party.link, script)).toMatchObject({
      status: 200,
      headers: { 'content-type': 'text/javascript' },
    })
  })

  it('serves no path outside the page', async () => {
    const [chunk] = readdirSync(`${PAGE_FOLDER}/../renderer/assets`)
    for (const path of [
      '/../main/command.cjs',
      '/../renderer/index.html',
      `/../renderer/assets/${chunk}`,
      '/%2e%2e/renderer/index.html',
      '/..%2frenderer%2findex.html',
      '/..\\renderer\\index.html',
      `/${PAGE_FOLDER}/index.html`,
      '/index.html%00.js',
      '/__proto__',
    ])
      expect(await fetchRaw(party.link, path), path).toMatchObject({
        status: 404,
        body: 'Only the guests’ page is served here.\n',
      })
    expect((await fetchRaw(party.link, '/', { method: 'PUT' })).status).toBe(405)
    expect((await upgrade({ origin: new URL(party.link).origin }, '/other')).status).toBe(404)
  })

  it.each(['rebound.test', '127.0.0.1.rebound.test', 'rebound.test:127.0.0.1', '10.9.9.9'])(
    'refuses the foreign Host %s',
    async (name) => {
      const host = `${name}:${new URL(party.link).port}`
      const refused = { status: 403, body: expect.stringContaining('by the address on the host’s screen') }
      expect(await fetchRaw(party.link, '/', { headers: { host } })).toMatchObject(refused)
      expect(await upgrade({ host, origin: `http://${host}` })).toMatchObject(refused)
    },
  )

  it('refuses a foreign Origin, or none', async () => {
    const refused = { status: 403, body: expect.stringContaining('own page') }
    for (const origin of ['http://other.test', 'http://127.0.0.1:1', 'null']) {
      expect(await upgrade({ origin })).toMatchObject(refused)
      expect(await fetchRaw(party.link, '/', { headers: { origin } })).toMatchObject(refused)
    }
    expect(await upgrade({})).toMatchObject(refused)
    expect((await upgrade({ origin: new URL(party.link).origin })).status).toBe(101)
  })

  it('opens a line over HTTP only for its own page', async () => {
    const poll = (headers: object, method = 'GET') =>
      fetchRaw(party.link, `${LINE_PATH}?EIO=4&transport=polling`, { method, headers })
    const own = { [OWN_PAGE_HEADER]: '1' }
    const foreign = [{}, { ...own, origin: 'http://other.test' }, { ...own, host: 'rebound.test' }]
    for (const headers of foreign)
      for (const method of ['GET', 'POST', 'OPTIONS']) expect((await poll(headers, method)).status).toBe(403)
    expect(await poll(own)).toMatchObject({ status: 200, headers: { 'x-content-type-options': 'nosniff' } })
  })
})

describe('a guest’s messages', () => {
  /** Sends within the limit of rate. */
  async function errorsOf(client: GuestClient, intents: [string, unknown?][]) {
    const errors = []
    for (const [intent, payload] of intents) {
      errors.push((await client.send(intent, payload)).error)
      await sleep(55)
    }
    return errors
  }

  it('reach none of the host’s intents', async () => {
    const players = ['lan:state', 'lan:request', 'lan:line', 'replay:open']
    const hosts = [
      ...Object.keys(INTENTS).filter((intent) => !players.includes(intent)),
      'constructor',
      '__proto__',
    ]
    const calls: [string, unknown][] = [
      ['lan:request', { do: 'connect', address: '127.0.0.1:9' }],
      ['lan:line', 'connect 127.0.0.1:9'],
    ]
    const asked = [...hosts.map((intent): [string] => [intent]), ...calls]
    const guest = await party.join('Sam')
    expect(await errorsOf(guest, asked)).toEqual(asked.map(() => 'not-allowed'))
    expect(guest.page.network.addresses).toEqual([])
  })

  it('cannot play from a big screen', async () => {
    const screen = await knock({ as: 'screen', pass: party.code })
    expect(
      await errorsOf(screen, [
        ['lan:request', { do: 'quick' }],
        ['lan:line', 'quick'],
      ]),
    ).toEqual(['not-allowed', 'not-allowed'])
  })
})
