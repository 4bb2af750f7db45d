import { patched } from '@shared/base/patch'
import { describe, expect, it } from 'vitest'
import { GuestHosting } from '../../src-main/guests/guest-hosting'
import { must, startMatch } from '../network/matches'
import { until } from '../network/peers'
import { fetchRaw, namesOn, PAGE_FOLDER, startParty, startTurfWar } from './party'

const QUICK = { shownAway: 0 }
const seatOf = (guest, seenBy) => seenBy.page.view.match.players.find(({ id }) => id === guest.page.view.id)

describe.concurrent('a guest', () => {
  it('comes back to the same seat and story, and a second tab does not take it', async ({
    onTestFinished,
  }) => {
    const party = await startParty(onTestFinished)
    const ann = await party.join('Ann')
    await startTurfWar(ann)
    expect((await party.comeBack(ann, { sameTab: false })).farewell.error).toBe('ticket-in-use')

    const reloaded = await party.comeBack(ann)
    await ann.closed
    expect(ann.farewell.error).toBe('replaced')
    expect(reloaded.page.view.match.id).toBe(ann.page.view.match.id)
    expect(reloaded.page.story[0]).toEqual(ann.page.story[0])

    await party.sleep(reloaded)
    await party.hosting.command({ do: 'new-link' })
    expect((await party.comeBack(ann, { sameTab: false })).page.view.id).toBe(ann.page.view.id)
  })

  it('holds, from patches sent as JSON, the very state that the host has', async ({ onTestFinished }) => {
    const ann = await (await startParty(onTestFinished)).join('Ann')
    // Easy bosses walk into anything, so the first point is never long in coming.
    await startTurfWar(ann, { aSide: 4, level: 'easy' })
    await must(ann, { do: 'autopilot', level: 'easy' })
    const scored = () => ann.page.view.match.turf.tallies.some(({ points }) => points > 0)
    await until(scored, 'somebody scores', 100_000)
    await ann.send('lan:state')
    const [{ welcome }, ...later] = ann.heard
    const upToReply = later.slice(0, later.findLastIndex(({ reply }) => reply) + 1)
    const copy = upToReply.reduce(
      (state, { lan }) => (lan?.patch ? patched(state, lan.patch) : state),
      welcome.lan.state,
    )
    expect(copy).toEqual(upToReply.at(-1).reply.value.state)
  })

  it.sequential('who sleeps keeps the table, the side and the wins, is shown as away, and is told what was missed', async ({
    onTestFinished,
  }) => {
    // At a real pace, so that on a busy machine the match does not end by itself before she sleeps.
    const party = await startParty(onTestFinished, { ...QUICK, tempo: 1 })
    const [ann, bob, cy] = [await party.join('Ann'), await party.join('Bob'), await party.join('Cy')]
    await startMatch([ann, bob], ['wumpus', 'human'])
    const { table } = ann.page.view.match
    await party.sleep(ann)
    await until(() => seatOf(ann, bob).away, 'the table is told')
    await must(bob, { do: 'leave' })
    await until(() => cy.page.view.tables[0].phase === 'over', 'Ann has won')
    for (const guest of [bob, cy]) await must(guest, { do: 'sit', table })
    for (const guest of [bob, cy]) await must(guest, { do: 'ready' })
    await until(() => bob.page.view.match.phase === 'playing', 'they need not wait for her')

    const back = await party.comeBack(ann)
    expect(back.welcome.notes).toEqual([
      expect.stringMatching(/^You were away\..* A match ended\. You win.* A match began without you\.$/),
    ])
    await must(cy, { do: 'leave' })
    await until(() => seatOf(ann, bob)?.away === false, 'she is back, for the next match')
    expect(back.page.view).toMatchObject({
      id: ann.page.view.id,
      species: 'wumpus',
      match: { table, opener: true },
    })
    expect(seatOf(ann, bob).score).toBe(1)
    expect((await party.comeBack(back)).welcome.notes).toEqual([])
  })

  it('has a bot stand in for a long absence from a turf war', async ({ onTestFinished }) => {
    const party = await startParty(onTestFinished, QUICK)
    const [ann, bob] = [await party.join('Ann'), await party.join('Bob')]
    await startMatch([ann, bob], ['wumpus', 'wumpus'], 'normal', { game: 'turf' })
    const annsSeat = () => bob.page.view.match.players[0]
    ann.drop()
    // Before that, she may be shot and come back in another room.
    await until(() => annsSeat().piloted && annsSeat().room, 'a bot takes her seat')
    const start = annsSeat().room
    await until(() => annsSeat().room && annsSeat().room !== start, 'the stand-in moves')
    const back = await party.comeBack(ann)
    expect(back.page.view).toMatchObject({ id: ann.page.view.id, match: { autopilot: false, seated: true } })
    expect(back.welcome.notes).toEqual(['You were away. A bot played for you.'])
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
  it.for([{ do: 'turn-out', guest: 1 }, { do: 'stop' }])(
    'can $do while a guest’s move is held',
    async (command, { onTestFinished }) => {
      const party = await startParty(onTestFinished, { tempo: 1 })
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

  it('listens only between inviting and stopping, and never when offline', async ({ onTestFinished }) => {
    const party = await startParty(onTestFinished)
    const { link } = party
    const ann = await party.join('Ann')
    await Promise.all([party.hosting.command({ do: 'invite' }), party.hosting.command({ do: 'invite' })])
    expect(party.link).toBe(link)
    await party.hosting.command({ do: 'stop' })
    await ann.closed
    expect(ann.farewell.error).toBe('host-gone')
    expect(namesOn(party.lan.state())).toEqual([])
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
})
