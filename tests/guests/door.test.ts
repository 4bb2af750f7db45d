import { GUEST_LIMITS } from '@shared/guests/limits'
import { distinctName } from '@shared/guests/namesakes'
import { readLink } from '@shared/guests/pass'
import { describe, expect, it } from 'vitest'
import { must } from '../network/matches'
import { until } from '../network/peers'
import { keyOf } from '../support/guest-client'
import { namesOn, startParty } from './party'

describe.concurrent('the door', () => {
  it('keeps out one who was turned out, by every tab and screen of their browser', async ({
    onTestFinished,
  }) => {
    const party = await startParty(onTestFinished)
    const browser = { browser: 'the same phone' }
    const olderTab = await party.join('Al', browser)
    await party.sleep(olderTab)
    const [ann, bob] = [await party.join('Ann', browser), await party.join('Bob', { browser: 'another' })]
    const [annsScreen, projector] = [await party.screen(browser), await party.screen()]
    await party.hosting.command({ do: 'door', open: false })
    await party.hosting.command({ do: 'turn-out', guest: 2 })
    await Promise.all([ann.closed, annsScreen.closed])

    expect(ann.farewell.message).toBe('The host has turned you out.')
    for (const tab of [ann, olderTab, annsScreen])
      expect((await party.comeBack(tab)).farewell.error).toBe('turned-out')
    for (const again of [
      party.join('Ann'),
      party.join('Ann', browser),
      party.screen(),
      party.screen(browser),
    ])
      expect((await again).farewell.error).toBe('door-closed')
    expect(party.names()).toEqual(['Bob'])
    await until(
      () => namesOn(bob.page).includes('Vera') && !namesOn(bob.page).includes('Ann'),
      'she is off the roster',
    )
    expect(await party.hosting.command({ do: 'turn-out', guest: 2 })).toMatchObject({
      error: 'no-such-guest',
    })

    for (const tab of [bob, projector]) expect((await party.comeBack(tab)).farewell).toBeNull()
    await party.hosting.command({ do: 'door', open: true })
    expect((await party.join('Ann', browser)).farewell).toBeNull()
  })

  it('when closed, lets a sleeping phone back, but one who closed the tab only with the link or code', async ({
    onTestFinished,
  }) => {
    const party = await startParty(onTestFinished)
    const ann = await party.join('Ann', { browser: 'hers' })
    const oldKey = keyOf(party.link)
    await party.hosting.command({ do: 'door', open: false })
    await party.hosting.command({ do: 'new-link' })
    await party.sleep(ann)
    for (const pass of [undefined, oldKey])
      expect((await party.comeBack(ann, { sameTab: false, pass })).farewell.error).toBe('door-closed')
    for (const way of [
      () => party.comeBack(ann),
      () => party.comeBack(ann, { sameTab: false, pass: keyOf(party.link) }),
      () => party.join('Ann', { browser: 'hers', pass: party.code }),
    ]) {
      const back = await way()
      expect(back.page.view.id).toBe(ann.page.view.id)
      await party.sleep(back)
    }
  })

  it('lets the host’s own big screen in, whatever the door and the link, and no other learns a new code', async ({
    onTestFinished,
  }) => {
    const party = await startParty(onTestFinished)
    const projector = await party.screen()
    await party.hosting.command({ do: 'door', open: false })
    const own = await party.screen({ pass: keyOf(party.hosting.ownScreenLink) })
    await party.hosting.command({ do: 'new-link' })
    await until(
      () => own.heard.some(({ invitation }) => invitation?.code === party.code),
      'it shows the new code',
    )
    expect((await party.comeBack(projector)).farewell.error).toBe('new-link')
    expect(JSON.stringify(projector.heard)).not.toContain(party.code)
  })

  it('gives namesakes names of their own, alike in the host’s list and on the roster', async ({
    onTestFinished,
  }) => {
    const party = await startParty(onTestFinished)
    const guests = []
    for (const name of ['Sam', ' sam', 'Ｓam', 'Vera']) guests.push(await party.join(name))
    expect(party.names()).toEqual(['Sam', 'sam 2', 'Ｓam 3', 'Vera 2'])
    expect(guests[1].welcome.notes).toEqual(['Somebody here is called sam already, so you are sam 2.'])
    await until(() => namesOn(party.lan.state()).length === 4, 'all are on the roster')
    expect(namesOn(party.lan.state()).sort()).toEqual(party.names().sort())
    expect(distinctName('x'.repeat(24), ['x'.repeat(24)])).toBe(`${'x'.repeat(20)}… 2`)
  })

  it('when full, gives a newcomer the place of one who has long been away, and tells them so', async ({
    onTestFinished,
  }) => {
    const party = await startParty(onTestFinished, { givesWay: 0 })
    const guests = []
    for (let count = 0; count < GUEST_LIMITS.guests; count++) guests.push(await party.join(`Guest ${count}`))
    expect((await party.join('Late')).farewell.error).toBe('full')
    await party.sleep(guests[5])
    await party.sleep(guests[2])
    expect((await party.join('Late')).farewell).toBeNull()
    expect((await party.comeBack(guests[5])).farewell.error).toBe('gave-way')
    expect((await party.comeBack(guests[2])).farewell).toBeNull()
  })

  it('seats a newcomer at the table that the host has open', async ({ onTestFinished }) => {
    const party = await startParty(onTestFinished)
    const early = await party.join('Ann')
    await must(early, { do: 'open' })
    expect((await party.join('Bob')).page.view.match).toBeNull()
    const { table } = (await party.lan.request({ do: 'open' })).value
    const cy = await party.join('Cy')
    await until(() => cy.page.view.match?.seated, 'he is seated')
    expect(cy.page.view.match.table).toBe(table)
  })

  it('makes a newcomer ready for Inside man, but never starts it on those who are still coming in', async ({
    onTestFinished,
  }) => {
    const party = await startParty(onTestFinished)
    await party.lan.request({ do: 'open', game: 'inside-man' })
    await party.lan.request({ do: 'ready' })
    const ann = await party.join('Ann')
    await until(() => ann.page.view.match?.seated, 'she is seated')
    const bob = await party.join('Bob')
    const ready = () => bob.page.view.match?.players.map(({ ready }) => ready)
    await until(() => ready()?.[2], 'he is ready')
    expect([bob.page.view.match.phase, ready()]).toEqual(['seating', [true, false, true]])
  })

  it('seats one who came during a match as soon as it is over', async ({ onTestFinished }) => {
    const party = await startParty(onTestFinished)
    const { table } = (await party.lan.request({ do: 'open', species: 'human' })).value
    const ann = await party.join('Ann')
    await until(() => ann.page.view.match?.seated, 'she is seated')
    await Promise.all([must(ann, { do: 'ready' }), party.lan.request({ do: 'ready' })])
    await until(() => ann.page.view.match.phase === 'playing', 'they play')
    const bob = await party.join('Bob')
    await until(() => bob.page.view.match?.phase === 'playing', 'he watches')
    expect(bob.page.view.match).toMatchObject({ table, seated: false })
    await must(ann, { do: 'leave' })
    await until(() => bob.page.view.match.seated, 'he has a seat')
  })
})

it('reads a link whatever came along after it, and takes one that was cut short for none', () => {
  const key = 'a-b_CdEfGhIjKlMnOpQr0w'
  for (const tail of ['', '.', ').', '%20', '/', '!%E2%80%9D', '_']) {
    expect(readLink(`#${key}${tail}`)).toEqual({ key, forScreen: false })
    expect(readLink(`#${key}/screen${tail}`)).toEqual({ key, forScreen: true })
  }
  for (const hash of ['', '#', `#${key.slice(0, -1)}.`]) expect(readLink(hash).key).toBe('')
})
