import { defaultSettings } from '@shared/settings'
import fc from 'fast-check'
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { valueOf } from '../support/cases'
import { provedActions } from '../support/cold-play'
import { fileMatches } from '../support/filed-matches'
import { handClock } from '../support/hand-clock'
import { PROJECT, scratchFolder } from '../support/scratch'
import { filesIn, openDevice } from './backups'
import { safeMove, towardsHim } from './copies'

const fixture = (name) => join(PROJECT, 'tests', 'fixtures', name)
const SAMPLE = readFileSync(fixture('backup-v1.json'), 'utf8')
const NOON = new Date(2026, 0, 15, 12).getTime()

/** Two devices on one clock, which moves on whenever it is read. */
function openPair() {
  let now = NOON
  const clock = { now: () => (now += 1000), after: (_, run) => (queueMicrotask(run), () => {}) }
  return { clock, desk: openDevice(undefined, clock), phone: openDevice(undefined, clock, true) }
}

describe('merging', () => {
  const anyDeed = fc.record({
    device: fc.nat(1),
    deal: fc.constantFrom({ seed: 'one' }, { seed: 'two' }),
    deed: fc.constantFrom('step', 'step', 'stray', 'win', 'lose', 'peek', 'again', 'send', 'send'),
  })

  test('gives the same past in any order and however often, with one first try at each deal', async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(anyDeed, { minLength: 6, maxLength: 16 }), async (deeds) => {
        const { clock, desk, phone } = openPair()
        const devices = [desk, phone]
        const backups = []
        for (const { device, deal, deed } of deeds) {
          const own = devices[device]
          const { state } = await own.start(deal)
          if (deed === 'stray') valueOf(own.session.act(towardsHim(state)))
          else if (deed === 'peek' || deed === 'again')
            await own.give({ do: deed === 'peek' ? 'peek' : 'replay', confirmed: true })
          else if (deed === 'send')
            await devices[1 - device].restore(backups[backups.push(await own.backUp()) - 1])
          else own[deed]()
        }
        const latest = [await desk.backUp(), await phone.backUp()]
        await desk.restore(latest[1])
        await phone.restore(latest[0])
        const third = openDevice(undefined, clock)
        for (const backup of [...backups, ...latest].reverse()) await third.restore(backup)

        const past = await desk.past()
        expect(await phone.past()).toEqual(past)
        expect(await third.past()).toEqual(past)
        const before = filesIn(desk.root)
        for (const backup of [...backups, ...latest])
          expect(await desk.restore(backup)).toMatch(/here already/)
        expect(filesIn(desk.root)).toEqual(before)

        for (const code of new Set(past.cases.map(({ code }) => code))) {
          const attempts = past.cases.filter((each) => each.code === code)
          expect(attempts.filter(({ repeat }) => !repeat)).toHaveLength(1)
          expect(attempts.filter(({ outcome, dropped }) => !outcome && !dropped).length).toBeLessThan(2)
        }
        const waysIn = (text) =>
          JSON.parse(text).cases.map((each) => JSON.stringify([each.started, ...each.actions]))
        const kept = waysIn(await desk.backUp())
        for (const way of latest.flatMap(waysIn))
          expect(kept.some((other) => other.startsWith(way.slice(0, -1)))).toBe(true)
      }),
      { numRuns: 25 },
    )
  })

  test('an attempt that went further replaces its earlier self, in hand and in another running copy', async () => {
    const { clock, desk, phone } = openPair()
    const { id } = await desk.start({ seed: 'further' })
    desk.step()
    const other = openDevice(desk.root, clock)
    await other.start({ seed: 'further' })
    await phone.restore(await desk.backUp())
    await phone.start({ seed: 'further' })
    phone.step()
    phone.step()

    expect(await desk.restore(await phone.backUp())).toBe('Restored 1 case.')
    expect(desk.session.state().sheet).toMatchObject({ attempt: id, view: { turn: 3 } })
    expect(other.session.act(safeMove(other.session.inHand.state)).error).toBe('moved-on')
    other.win()
    expect(await desk.session.summaries()).toMatchObject([{ attempt: id, turns: 4, outcome: 'won' }])
  })

  test.each([
    ['begun on one and won on the other keeps the streak', 'step', 1, { played: 1, streak: 1 }],
    ['lost on one and then won on the other is lost', 'lose', 0, { played: 1, streak: 0 }],
    ['won on both is won once', 'win', 1, { played: 1, streak: 1 }],
    ['peeked at on one does not count on the other', 'peek', 0, { played: 0, streak: 0 }],
  ])('a daily case that is %s', async (_, deed, streak, clean) => {
    const { desk, phone } = openPair()
    await desk.start({ daily: true })
    if (deed === 'peek') await desk.give({ do: 'peek', confirmed: true })
    else desk[deed]()
    await phone.start({ daily: true })
    phone.win()
    await desk.restore(await phone.backUp())
    desk.session.close()
    expect((await desk.dailies()).streak).toBe(streak)
    expect((await desk.figures()).classic.noir.clean).toMatchObject(clean)
    expect(desk.session.inHand.outcome).not.toBeNull()
  })

  describe.each([
    ['is paused', ({ session }) => session.command({ do: 'pause', paused: true })],
    ['is hidden', ({ session }) => session.hand.saveClock()],
    [
      'is put down and taken up again',
      async ({ session, start }) => {
        const { case: code } = session.inHand.record
        await start({ seed: 'another' })
        await start({ case: code })
      },
    ],
  ])('a cold case that only %s', (_, idle) => {
    const DAILY = { rules: 'cold', daily: true }
    const firstStep = ({ session }) => session.act(provedActions(session.inHand.record.dealt)[0])

    test.each(['before', 'after'])('gives way to play elsewhere, though first opened %s it', async (when) => {
      const { clock, desk, phone } = openPair()
      const glance = async () => (await phone.start(DAILY), clock.now(), clock.now(), idle(phone))
      if (when === 'before') await glance()
      const { id } = await desk.start(DAILY)
      valueOf(firstStep(desk))
      await glance()
      expect(await phone.session.summaries()).toMatchObject([{ turns: 0 }])
      await phone.restore(await desk.backUp())
      expect(phone.session.state().sheet).toMatchObject({ attempt: id, repeat: false, view: { turn: 1 } })
      expect(phone.session.inHand.holdsStreak).toBe(true)
    })

    test('gives way to marks that were made elsewhere before the first step', async () => {
      const { clock, desk, phone } = openPair()
      const { id, record } = await desk.start(DAILY)
      await desk.give({ do: 'mark', room: record.dealt.wumpus, mark: 'wumpus' })
      const { marks } = desk.session.state().sheet
      await phone.start(DAILY)
      for (let tick = 0; tick < 2; tick++) clock.now()
      await idle(phone)
      expect(await phone.session.summaries()).toMatchObject([{ turns: 0 }])
      await phone.restore(await desk.backUp())
      expect(phone.session.state().sheet).toMatchObject({ attempt: id, marks })
    })

    test('does not wipe out the marks that were made in it elsewhere', async () => {
      const { desk, phone } = openPair()
      await phone.start(DAILY)
      valueOf(firstStep(phone))
      await desk.restore(await phone.backUp())
      const { record } = await desk.start(DAILY)
      await desk.give({ do: 'mark', room: record.dealt.wumpus, mark: 'wumpus' })
      const { marks } = desk.session.state().sheet
      expect(phone.session.state().sheet.marks).not.toEqual(marks)
      await idle(phone)
      await desk.restore(await phone.backUp())
      await phone.restore(await desk.backUp())
      expect([desk, phone].map(({ session }) => session.state().sheet.marks)).toEqual([marks, marks])
    })
  })

  test('of two first tries that are open, the one that got further goes on, though the other is later', async () => {
    const { desk, phone } = openPair()
    const { id, record } = await desk.start({ rules: 'cold', daily: true })
    const steps = provedActions(record.dealt).slice(0, 3)
    for (const step of steps) valueOf(desk.session.act(step))
    await phone.start({ rules: 'cold', daily: true })
    const { id: shorter } = valueOf(phone.session.act(steps[0]))
    await phone.restore(await desk.backUp())
    await desk.restore(await phone.backUp())
    for (const { session } of [desk, phone])
      expect(session.state().sheet).toMatchObject({ attempt: id, repeat: false, view: { turn: 3 } })
    expect(valueOf(await phone.session.command({ do: 'resume', attempt: shorter })).question).toMatchObject({
      text: expect.stringMatching(/given up.*assisted/),
      agree: 'Go on with it',
    })
  })

  test('a peek is not lost to the same attempt going further elsewhere', async () => {
    const { desk, phone } = openPair()
    await desk.start({ daily: true })
    desk.step()
    await phone.restore(await desk.backUp())
    await desk.give({ do: 'peek', confirmed: true })
    await phone.start({ daily: true })
    phone.win()
    await desk.restore(await phone.backUp())
    expect(await desk.dailies()).toMatchObject({ streak: 0, today: { assisted: true } })
  })

  test('a win in hand is shared as a repeat, once an earlier loss has come in', async () => {
    const { desk, phone } = openPair()
    await phone.start({ daily: true })
    phone.lose()
    await desk.start({ daily: true })
    desk.win()
    await desk.restore(await phone.backUp())
    expect(valueOf(await desk.session.past.share()).text).toContain('not a first attempt')
  })

  test('each file of the campaign keeps its best stamps, though its cases are gone', async () => {
    const { desk, phone } = openPair()
    for (const action of provedActions((await phone.start({ campaign: 1 })).record.dealt))
      await phone.give(action)
    desk.folder.write('campaign.json', {
      version: 1,
      closed: [1, 2].map((number) => ({ case: number, stamps: 2 })),
    })
    expect(await desk.restore(await phone.backUp())).toBe('Restored 1 case and 1 stamp.')
    await phone.restore(await desk.backUp())
    for (const device of [desk, phone])
      expect((await device.past()).campaign.value.stamps).toEqual({ 1: 3, 2: 2 })
  })

  test('settings that were chosen here stand, lessons add up, and a phone’s screen stays its own', async () => {
    const { desk, phone } = openPair()
    desk.settings.change({ name: 'Vera', formsMet: ['odd'], taughtCase: false })
    const screen = { flatMap: true, effects: 'low', muted: true, largeDistricts: 'plan' }
    phone.settings.change({ ...screen, name: 'V', showClock: false, formsMet: ['more'], taughtCase: true })
    phone.settings.change({ introduced: true })
    await desk.restore(await phone.backUp())
    expect(desk.settings.current).toEqual({
      ...defaultSettings('Vera'),
      showClock: false,
      formsMet: ['odd', 'more'],
      taughtCase: true,
    })
    const nextPhone = openPair().phone
    await nextPhone.restore(await phone.backUp())
    expect(nextPhone.settings.current).toMatchObject({ ...screen, name: 'V', introduced: false })
  })
})

describe('a backup', () => {
  test.each(['data-folder-v1', 'data-folder-filed'])(
    'of the released %s restores whole, by way of a browser',
    async (name) => {
      const root = scratchFolder()
      cpSync(fixture(name), root, { recursive: true })
      mkdirSync(join(root, 'cases'), { recursive: true })
      const cold = readFileSync(fixture('saved-cold-case-v2.json'), 'utf8')
      writeFileSync(join(root, 'cases', `${JSON.parse(cold).attempt}.json`), cold)
      cpSync(fixture('campaign-v1.json'), join(root, 'campaign.json'))
      fileMatches(root, 2)
      const [old, browser, fresh] = [root, undefined, undefined].map((root, at) =>
        openDevice(root, handClock(), at === 1),
      )
      const backup = await old.backUp()
      expect(backup).not.toMatch(/bounds|introduced/)
      await browser.restore(backup)
      await fresh.restore(await browser.backUp())

      const past = await old.past()
      expect([past.cases.length > 2, past.matches.length]).toEqual([true, 2])
      expect(await fresh.past()).toEqual(past)
      expect(fresh.session.archive.seenCodes()).toEqual(old.session.archive.seenCodes())
      await fresh.restore(backup)
      expect(fresh.settings.current).toEqual({ ...old.settings.current, introduced: false })
      expect([old, browser, fresh].flatMap(({ troubles }) => troubles)).toEqual([])
    },
  )

  test('of the first version restores', async () => {
    expect(await openDevice().restore(`\uFEFF${JSON.stringify(JSON.parse(SAMPLE), null, 2)}\r\n`)).toBe(
      'Restored 6 cases, 2 stamps, 1 seen deal, 1 recorded match, 1 match result and settings.',
    )
  })

  const edited = (edit) => {
    const backup = JSON.parse(SAMPLE)
    edit(backup)
    return JSON.stringify(backup)
  }

  test.each(
    [
      ['', /It is empty/],
      [SAMPLE.slice(0, -200), /cut short/],
      ['Dear diary', /not a backup/],
      ['{"version":1}', /not a backup/],
      ['x'.repeat(9 * 2 ** 20), /not a backup/],
      [readFileSync(fixture('saved-case-v1.json'), 'utf8'), /one saved case, not a backup/],
      [edited((backup) => (backup.version = 2)), /newer release/],
      [edited(({ cases }) => (cases[5].version = 99)), /case 6 cannot be read.*newer release/],
      [
        edited(({ cases }) => (cases[5].actions[0] = { do: 'move', room: 99, at: 0, worked: 0 })),
        /case 6 is damaged.*impossible/,
      ],
      [edited(({ cases }) => (cases[1].attempt = '../../elsewhere')), /case 2 is damaged/],
      [edited(({ cases }) => cases.push(null)), /case 7 is damaged/],
      [edited((backup) => delete backup.seen), /seen deals is damaged/],
      [edited(({ stamps }) => (stamps[0].stamps = 9)), /stamps is damaged/],
      [edited(({ matches }) => (matches[0].winners = [17])), /recorded match 1 is damaged/],
      [edited(({ matchLog }) => (matchLog[0].match.result = 'maybe')), /match result 1 is damaged/],
      [edited(({ settings }) => (settings.chosen.volume = 11)), /settings is damaged.*volume/],
    ].map(([text, cause]) => ({ text, cause })),
  )('that is bad is told $cause, and changes nothing', async ({ text, cause }) => {
    const device = openDevice()
    expect((await device.tryToRestore(text)).message).toMatch(cause)
    expect(filesIn(device.root)).toEqual({})
  })

  test('that cannot be written whole leaves nothing', async () => {
    const device = openDevice()
    const { id, ended } = JSON.parse(SAMPLE).matches[0]
    const name = `${Date.parse(ended).toString(36).padStart(9, '0')}-${id}.json.tmp-${process.pid}`
    mkdirSync(join(device.root, 'matches', name), { recursive: true })
    expect((await device.tryToRestore(SAMPLE)).message).toMatch(/nothing was changed. Cannot save in/)
    expect(filesIn(device.root)).toEqual({})
  })
})
