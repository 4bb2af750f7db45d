import { readSavedCase, runHere } from '@shared/cases'
import { CASE_KINDS } from '@shared/games'
import { takeLine } from '@shared/solo/session/case-line'
import { CaseSession } from '@shared/solo/session/case-session'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { randomIds } from '../../src-main/solo/system'
import { valueOf } from '../support/cases'
import { provedActions } from '../support/cold-play'
import { handClock } from '../support/hand-clock'
import { PROJECT } from '../support/scratch'
import { friendsWin, openCopy, safeMove } from './copies'

const WHELKS = readFileSync(join(PROJECT, 'src-shared/games/cold/campaign/cases/02.yaml'), 'utf8')
const NOON = new Date(2026, 0, 15, 12).getTime()
const openAtNoon = (root?) => openCopy(root, handClock(NOON))

test.each([
  ['its seed', () => ({ seed: 'daily case 2026-01-15', fair: true })],
  ['its code', (code) => ({ case: code })],
  ['a friend’s result', (code) => ({ case: `Closed in 9 turns\n${code}` })],
  ['the daily', () => ({ daily: true })],
  ['its date', () => ({ daily: true, date: '2026-01-15' })],
])('an open deal goes on when it is opened by %s, in this run or the next', async (_, requestFor) => {
  const game = openAtNoon()
  const { id, record } = await game.start({ daily: true })
  game.step()
  for (const copy of [game, openAtNoon(game.root)]) {
    await copy.start({ seed: 'another' })
    expect((await copy.start(requestFor(record.case))).sheet()).toMatchObject({
      attempt: id,
      assisted: false,
      repeat: false,
      view: { turn: 1 },
    })
  }
})

test('a case file goes on too, with its edited words, and takes its place in the campaign', async () => {
  const { start, session } = openCopy()
  const { id, record } = await start({ caseText: WHELKS })
  valueOf(session.act(provedActions(record.dealt)[0]))
  const edited = await start({ caseText: WHELKS.replace('title: Whelks', 'title: Winkles') })
  expect(edited.sheet()).toMatchObject({ attempt: id, title: 'Winkles', campaign: null, view: { turn: 1 } })
  expect((await start({ campaign: 2 })).sheet()).toMatchObject({ attempt: id, title: 'Whelks', campaign: 2 })
})

test.each([{ do: 'replay' }, { do: 'retry', turn: 0 }])(
  '%j asks before it gives up the open attempt',
  async (command) => {
    const game = openCopy()
    const { id } = await game.start({ seed: 'one' })
    game.step()
    const { agreed, question } = await game.give(command)
    expect([question.title, game.session.inHand.id]).toEqual(['Start this case over?', id])
    await game.give(agreed)
    expect(await openCopy(game.root).session.summaries()).toMatchObject([
      { turns: 0, repeat: true, dropped: false },
      { attempt: id, turns: 1, assisted: false, dropped: true },
    ])
  },
)

test.each(['hint', 'd', 'odds', 'watch'])(
  '"%s" asks before it costs a streak, and only then',
  async (line) => {
    const { start, session, give } = openAtNoon()
    await start({ daily: true })
    const { agreed, question } = valueOf(await takeLine(session, line))
    expect([question.title, session.inHand.assisted]).toEqual(['Risk your streak?', false])
    await give(agreed)
    expect(session.inHand.assisted).toBe(true)

    await start({ daily: true, date: '2026-01-02' })
    expect(valueOf(await takeLine(session, line))?.do).not.toBe('ask')
  },
)

test('a friend’s file asks before it spoils an open deal, and spoils it only after a yes', async () => {
  const game = openCopy()
  const { id } = await game.start({ seed: 'one' })
  game.step()
  await game.start({ seed: 'two' })
  const { past } = game.session
  expect(await past.receive(friendsWin({ seed: 'three' }), false)).toBeNull()
  expect((await past.receive(friendsWin({ seed: 'one' }), false)).agree).toBe('Look anyway')
  expect(past.find(id).value.assisted).toBe(false)
  expect(await past.receive(friendsWin({ seed: 'one' }), true)).toBeNull()
  expect(await game.session.summaries()).toMatchObject([{ attempt: id, assisted: true }])
})

test('two copies that act at the same moment keep both turns, as one first try', async () => {
  const one = openAtNoon()
  const { id } = await one.start({ daily: true })
  one.step()
  const other = openAtNoon(one.root)
  await other.start({ daily: true })
  // The other's turn falls between this one's look at the record and its save.
  const { folder } = one
  const alone = folder.alone.bind(folder)
  folder.alone = (work) => (other.step(), alone(work))
  one.win()
  expect(await one.session.summaries()).toMatchObject([
    { origin: id, outcome: 'won', repeat: false, assisted: false },
    { attempt: id, turns: 2, outcome: null },
  ])
  expect((await one.dailies()).streak).toBe(1)
})

test('a written case with no title counts for no grade', async () => {
  const { start, session, figures } = openCopy()
  const { record } = await start({ caseText: WHELKS.replace(/^title:.*$/m, '') })
  for (const action of provedActions(record.dealt)) valueOf(session.act(action))
  expect(record.dealt.title).toBeUndefined()
  expect((await figures()).cold).toMatchObject({ others: 1, grades: { 1: { played: 0, best: null } } })
})

/** All that a browser has to supply. */
function storeInMemory(texts = new Map()) {
  const lineOf = (value) => `${JSON.stringify(value)}\n`
  return {
    read: (key, parse) => (texts.has(key) ? (parse(texts.get(key)).value ?? null) : null),
    write: (key, value) => texts.set(key, lineOf(value)),
    append: (key, values) => texts.set(key, (texts.get(key) ?? '') + values.map(lineOf).join('')),
    remove: (key) => texts.delete(key),
    list: (folder) =>
      [...texts.keys()].flatMap((key) => (key.startsWith(`${folder}/`) ? key.slice(folder.length + 1) : [])),
    revisionOf: (key) => texts.get(key) ?? null,
    close() {},
  }
}

const sessionOn = (store, more = {}) =>
  new CaseSession({
    kinds: CASE_KINDS,
    store,
    clock: handClock(NOON),
    ids: randomIds,
    jobs: runHere,
    failed: console.error,
    ...more,
  })

test('a session needs only a store of keys and values, and only the kinds that it is handed', async () => {
  const store = storeInMemory()
  const kinds = CASE_KINDS.slice(0, 1)
  const one = sessionOn(store, { kinds })
  const { id, state, record } = valueOf(await one.start({ daily: true }))
  valueOf(one.act(safeMove(state)))
  const other = sessionOn(store, { kinds })
  expect([await other.resumeLast(), other.inHand.id]).toEqual([true, id])
  expect((await other.past.calendar()).kinds).toEqual({
    classic: expect.objectContaining({ today: expect.objectContaining({ attempt: id }) }),
  })
  expect((await other.start({ case: 'WN-209HK-D2CAW-54TQC' })).error).toBe('newer-code')
  expect(readSavedCase(JSON.stringify({ ...record, kind: 'chess' })).error).toBe('newer-format')
})

test('resuming the case in hand during a slow deal keeps it', async () => {
  let release
  const held = new Promise((resolve) => (release = resolve))
  const session = sessionOn(storeInMemory(), { jobs: (...job) => held.then(() => runHere(...job)) })
  const { id } = valueOf(await session.start({ seed: 'quick' }))
  const slow = session.start({ seed: 'slow', fair: true })
  valueOf(await session.command({ do: 'resume' }))
  release()
  expect([(await slow).error, session.inHand.id, session.state().working]).toEqual(['called-off', id, null])
})
