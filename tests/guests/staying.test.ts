import { patched } from '@shared/base/patch'
import { describe, expect, it } from 'vitest'
import { GuestHosting } from '../../src-main/guests/guest-hosting'
import { must, startMatch } from '../network/matches'
import { until } from '../network/peers'
import { callHost, comeBack } from '../support/guest-client'
import { fetchRaw, PAGE_FOLDER, startParty, startTurfWar } from './party'

const QUICK = { pulse: 50, seatKept: 300, hostSilence: 60_000 }
const labelsOn = ({ view }) => view.roster.filter(({ bot }) => !bot).map(({ label }) => label.split('@')[0])

describe.concurrent('a guest', () => {
  it('comes back to the same seat and story, and a second tab does not take it', async ({
    onTestFinished,
  }) => {
    const party = await startParty(onTestFinished)
    const ann = await party.join('Ann')
    await startTurfWar(ann)
    expect((await comeBack(onTestFinished, party.link, ann, false)).farewell.error).toBe('ticket-in-use')

    const reloaded = await comeBack(onTestFinished, party.link, ann)
    await ann.closed
    expect(ann.farewell.error).toBe('replaced')
    expect(reloaded.page.view.match.id).toBe(ann.page.view.match.id)
    expect(reloaded.page.story[0]).toEqual(ann.page.story[0])

    reloaded.socket.terminate()
    await until(() => !party.hosting.status.guests[0].connected, 'she is away')
    await party.hosting.command({ do: 'door', open: false })
    await party.hosting.command({ do: 'new-link' })
    expect((await comeBack(onTestFinished, party.link, ann, false)).page.view.id).toBe(ann.page.view.id)
  })

  it('holds, from patches sent as JSON, the very state that the host has', async ({ onTestFinished }) => {
    const ann = await (await startParty(onTestFinished)).join('Ann')
    // Easy bosses walk into anything, so the first point is never long in coming.
    await startTurfWar(ann, { aSide: 4, level: 'easy' })
    await must(ann, { do: 'autopilot', level: 'easy' })
    const scored = () => ann.page.view.match.turf.tallies.some(({ points }) => points > 0)
    await until(scored, 'somebody scores', 100_000)
    await ann.send('lan:state')
    const [welcome, ...later] = ann.heard
    const upToReply = later.slice(0, later.findLastIndex(({ type }) => type === 'reply') + 1)
    const copy = upToReply.reduce(
      (state, { change }) => (change?.patch ? patched(state, change.patch) : state),
      welcome.lan.state,
    )
    expect(copy).toEqual(upToReply.at(-1).result.value.state)
  })

  it('who stays away loses the seat and the place, and is let back in as a new player', async ({
    onTestFinished,
  }) => {
    const party = await startParty(onTestFinished, QUICK)
    const [ann, bob] = [await party.join('Ann'), await party.join('Bob')]
    await startMatch([ann, bob], ['human', 'wumpus'])
    ann.socket.terminate()
    await until(() => bob.state.match.result?.final, 'Bob wins')
    expect(bob.state.match.players[0].cause).toBe('left')
    expect([party.names(), labelsOn(bob.page)]).toEqual([['Bob'], ['Vera']])

    const back = await comeBack(onTestFinished, party.link, ann)
    expect(back.welcome.seatLost).toBe(true)
    expect(back.page.view).toMatchObject({ label: expect.stringMatching(/^Ann@/), match: null })
  })

  it('has a bot stand in for a long absence from a turf war', async ({ onTestFinished }) => {
    const party = await startParty(onTestFinished, QUICK)
    const [ann, bob] = [await party.join('Ann'), await party.join('Bob')]
    await startMatch([ann, bob], ['wumpus', 'wumpus'], 'normal', { game: 'turf' })
    const roomOfAnn = () => bob.page.view.match.players[0].room
    const start = roomOfAnn()
    ann.socket.terminate()
    await until(() => roomOfAnn() !== start, 'the stand-in moves')
    const back = await comeBack(onTestFinished, party.link, ann)
    expect(back.page.view).toMatchObject({ id: ann.page.view.id, match: { autopilot: false, seated: true } })
  })

  it('is hung up on when the line is dead, as is a caller who never enters', async ({ onTestFinished }) => {
    const party = await startParty(onTestFinished, { pulse: 100, hostSilence: 2000 })
    const [deaf, lurker] = [
      await party.join('Ann', { autoPong: false }),
      await callHost(onTestFinished, party.link, null),
    ]
    await Promise.all([deaf.closed, lurker.closed])
    expect([deaf.farewell.error, lurker.farewell.error]).toEqual(['silent', 'no-pass'])
    expect(party.hosting.status.guests).toMatchObject([{ name: 'Ann', connected: false }])
  })

  it('keeps his bots, however many the others have', async ({ onTestFinished }) => {
    const party = await startParty(onTestFinished)
    const guests = await Promise.all(['A', 'B', 'C', 'D', 'E'].map((name) => party.join(name)))
    await Promise.all(guests.map((guest) => startTurfWar(guest, { aSide: 4 })))
    for (const { page } of guests)
      expect(page.view.match.players.filter(({ cause }) => !cause)).toHaveLength(8)
  })
})

describe.concurrent('the host', () => {
  it('can turn a guest out for good, and close the door', async ({ onTestFinished }) => {
    const party = await startParty(onTestFinished)
    const [ann, bob] = [await party.join('Ann'), await party.join('Bob')]
    await until(() => labelsOn(party.lan.state()).length === 2, 'both are on the roster')
    await party.hosting.command({ do: 'turn-out', guest: 1 })
    await ann.closed
    expect(ann.farewell.message).toBe('The host has turned you out.')
    expect((await comeBack(onTestFinished, party.link, ann)).farewell.error).toBe('unknown-ticket')
    expect(await party.hosting.command({ do: 'turn-out', guest: 1 })).toMatchObject({
      error: 'no-such-guest',
    })
    await until(() => labelsOn(bob.page).join() === 'Vera', 'she is off the roster')

    await party.hosting.command({ do: 'door', open: false })
    expect((await party.join('Ann')).farewell.error).toBe('door-closed')
    await party.hosting.command({ do: 'door', open: true })
    expect((await party.join('Ann')).farewell).toBeNull()
  })

  it.for([{ do: 'turn-out', guest: 1 }, { do: 'stop' }])(
    'can $do while a guest’s move is held',
    async (command, { onTestFinished }) => {
      const party = await startParty(onTestFinished)
      const ann = await party.join('Ann')
      await startTurfWar(ann)
      const { room, exits } = ann.page.view.match.me
      await must(ann, { do: 'move', room: exits[0] })
      expect(await ann.ask({ do: 'move', room })).toMatchObject({ do: 'held' })
      // What went wrong here was thrown by a promise, which fails the run.
      expect(await party.hosting.command(command)).toMatchObject({ ok: true })
      await ann.closed
      expect(ann.farewell.error).toMatch(/turned-out|host-gone/)
    },
  )

  it.skipIf(process.platform !== 'linux')(
    'closes the door on new big screens, but not on its own or one that was in',
    async ({ onTestFinished }) => {
      const party = await startParty(onTestFinished)
      const farewellFrom = async (localAddress) =>
        (await callHost(onTestFinished, party.link, { as: 'screen', pass: party.code }, { localAddress }))
          .farewell?.error
      await farewellFrom('127.0.0.2')
      await party.hosting.command({ do: 'door', open: false })
      expect(await Promise.all(['127.0.0.1', '127.0.0.2', '127.0.0.3'].map(farewellFrom))).toEqual([
        undefined,
        undefined,
        'door-closed',
      ])
    },
  )

  it('listens only between inviting and stopping, and never when offline', async ({ onTestFinished }) => {
    const party = await startParty(onTestFinished)
    const { link } = party
    const ann = await party.join('Ann')
    await Promise.all([party.hosting.command({ do: 'invite' }), party.hosting.command({ do: 'invite' })])
    expect(party.link).toBe(link)
    await party.hosting.command({ do: 'stop' })
    await ann.closed
    expect(ann.farewell.error).toBe('host-gone')
    expect(labelsOn(party.lan.state())).toEqual([])
    await expect(fetchRaw(link, '/')).rejects.toThrow('ECONNREFUSED')

    const offline = new GuestHosting(party.lan, {
      pageFolder: PAGE_FOLDER,
      interface: '127.0.0.1',
      offline: true,
    })
    expect(await offline.command({ do: 'invite' })).toMatchObject({
      message: expect.stringContaining('--offline'),
    })
    expect(offline.status).toBeNull()
  })

  it('has a big screen go to the fullest table, and never shows it a new code', async ({
    onTestFinished,
  }) => {
    const party = await startParty(onTestFinished)
    const screen = await callHost(onTestFinished, party.link, { as: 'screen', pass: party.code })
    const [ann, bob, cy] = [await party.join('Ann'), await party.join('Bob'), await party.join('Cy')]
    const small = (await must(ann, { do: 'open' })).table
    await until(() => screen.page.view.match?.table === small, 'it shows the only table')
    await startMatch([bob, cy], ['human', 'wumpus'])
    await until(() => screen.page.view.match.id === bob.page.view.match.id, 'it shows the match')
    expect(screen.page.view.match).toMatchObject({ seated: false, me: null })

    await party.hosting.command({ do: 'new-link' })
    await screen.closed
    expect(screen.farewell.error).toBe('new-link')
    expect(JSON.stringify(screen.heard)).not.toContain(party.code)
    expect(labelsOn(party.lan.state())).not.toContain('Big screen')
  })
})
