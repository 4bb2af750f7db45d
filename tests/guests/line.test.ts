import { GUEST_LIMITS } from '@shared/guests/limits'
import { LINE_PATH, OWN_PAGE_HEADER } from '@shared/guests/messages'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it } from 'vitest'
import { must } from '../network/matches'
import { until } from '../network/peers'
import { callHost, joinAsGuest } from '../support/guest-client'
import { fetchRaw, startParty, startTurfWar } from './party'

/** After this, the client neither reads nor answers a ping. Returns what wakes it. */
function stall({ socket: { transport } }) {
  if (transport.ws) {
    transport.ws.pause()
    return () => transport.ws.resume()
  }
  transport.doPoll = () => {}
  return () => delete transport.doPoll && transport.doPoll()
}

describe.concurrent.for(['websocket', 'polling'])('a guest’s messages, by %s', (transport) => {
  /** Sam's line is tried, and Bob's must be none the worse for it. */
  async function samAndBob(cleanup, times = {}) {
    const party = await startParty(cleanup, times)
    const [sam, bob] = [await joinAsGuest(cleanup, party.link, 'Sam', {}, transport), await party.join('Bob')]
    async function expectPlacesKept() {
      await must(bob, { do: 'look' })
      expect((await party.comeBack(sam)).page.view.id).toBe(sam.page.view.id)
    }
    return { party, sam, expectPlacesKept }
  }

  it('are refused when oversized or malformed, and the line stays up', async ({ onTestFinished }) => {
    const { sam, expectPlacesKept } = await samAndBob(onTestFinished)
    const sized = (bytes: number) => JSON.stringify('x'.repeat(bytes - 2))
    expect(await sam.sendRaw(sized(4097))).toMatchObject({
      error: 'too-long',
      message: 'A message has at most 4 KiB.',
    })
    const otherCalls = ['push', 'constructor'].map((m) =>
      JSON.stringify({ t: 'q', i: '1', m, a: ['lan', 1] }),
    )
    for (const bad of [
      sized(4096),
      '{"t":1,',
      '',
      'null',
      '[]',
      '['.repeat(4000),
      Buffer.of(255, 0, 1),
      ...otherCalls,
    ])
      expect(await sam.sendRaw(bad)).toMatchObject({ error: 'bad-request' })
    expect(await sam.send('lan:request', { do: 'move', room: 'cellar' })).toMatchObject({
      message: expect.stringMatching(/^room: /),
    })
    expect((await sam.send('lan:state')).ok).toBe(true)

    sam.socket.send('x'.repeat(2 ** 17))
    await sam.closed
    await expectPlacesKept()
  })

  it('are rationed, and a flood ends the line but not the seat', async ({ onTestFinished }) => {
    const { sam, expectPlacesKept } = await samAndBob(onTestFinished)
    const burst = await Promise.all(
      Array.from({ length: 100 }, () => sam.send('lan:request', { do: 'nothing' })),
    )
    expect(burst.slice(0, 19).every(({ ok }) => ok)).toBe(true)
    expect(burst.filter(({ error }) => error === 'too-fast').length).toBeGreaterThan(40)
    expect(burst.find(({ ok }) => !ok).message).toBe('At most 20 messages a second are taken.')

    for (let count = 0; count < 600; count++) void sam.send('lan:state')
    await until(() => sam.farewell, 'the host hangs up')
    expect(sam.farewell.error).toBe('flood')
    expect(sam.heard.length).toBeLessThan(500)
    await expectPlacesKept()
  })

  it('count pongs that nobody asked for as part of a flood', async ({ onTestFinished }) => {
    const { sam } = await samAndBob(onTestFinished)
    for (let count = 0; count < 350; count++) sam.socket._sendPacket('pong')
    await until(() => sam.farewell, 'the host hangs up')
    expect(sam.farewell.error).toBe('flood')
  })

  it('are not queued without end for a reader that stalls', async ({ onTestFinished }) => {
    const { party, sam, expectPlacesKept } = await samAndBob(onTestFinished, {
      hostSilence: 120_000,
      parting: 20_000,
    })
    await startTurfWar(sam)
    // A long story makes each state large, so that the system's own buffers soon fill.
    for (let line = 0; line < 40; line++) await Promise.all([sam.send('lan:line', 'help'), sleep(50)])
    const wake = stall(sam)
    while (party.hosting.status.guests[0].connected) {
      void sam.send('lan:state')
      await sleep(50)
    }
    wake()
    await until(() => sam.farewell, 'the farewell is read')
    expect(sam.farewell).toMatchObject({
      error: 'stalled',
      message: expect.stringContaining('The seat is kept'),
    })
    await expectPlacesKept()
  })

  it('end when the line is dead, as does the call of one who never enters', async ({ onTestFinished }) => {
    const { party, sam } = await samAndBob(onTestFinished, { pulse: 100, hostSilence: 2000 })
    const lurker = await callHost(onTestFinished, party.link, null, transport)
    sam.socket._sendPacket = () => {}
    await Promise.all([sam.closed, lurker.closed])
    expect([sam.farewell.error, lurker.farewell.error]).toEqual(['silent', 'no-pass'])
    expect(party.hosting.status.guests.map(({ connected }) => connected)).toEqual([false, true])
  })

  it('end with a farewell when the host stops', async ({ onTestFinished }) => {
    const { party, sam } = await samAndBob(onTestFinished)
    await party.hosting.command({ do: 'stop' })
    await sam.closed
    expect(sam.farewell.error).toBe('host-gone')
  })
})

it.concurrent('cuts off a WebSocket that floods it with pings', async ({ onTestFinished }) => {
  const sam = await (await startParty(onTestFinished, { hostSilence: 600_000 })).join('Sam')
  const { ws } = sam.socket.transport
  for (let count = 0; count < 2000; count++) ws.ping()
  expect((await once(ws, 'close'))[0]).toBe(1006)
})

it.concurrent('keeps no more lines than connections, though they are opened over HTTP and left', async ({
  onTestFinished,
}) => {
  const party = await startParty(onTestFinished, { hostSilence: 600_000 })
  const open = () =>
    fetchRaw(party.link, `${LINE_PATH}?EIO=4&transport=polling`, { headers: { [OWN_PAGE_HEADER]: '1' } })
  for (let count = 0; count < GUEST_LIMITS.connections; count++) expect((await open()).status).toBe(200)
  expect(await open()).toMatchObject({ status: 403, body: expect.stringContaining('too many callers') })
})
