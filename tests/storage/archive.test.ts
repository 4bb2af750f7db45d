import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readPlacement } from '../../src-main/desktop/placement'
import { loggedMatches, logMatch } from '../../src-main/storage/match-log'
import { SettingsFile } from '../../src-main/storage/settings-file'
import { valueOf } from '../support/cases'
import { fixture, GOLDEN_GAMES } from '../support/golden-games'
import { scratchFolder } from '../support/scratch'
import { openSession, playOn } from './sessions'
import { readSavedCase } from '@shared/cases'
import { matchStatisticsOf } from '@shared/lan/records/summary'
import { settingsSchema } from '@shared/settings'
import { loginName } from '../../src-main/login-name'
import { MATCH_KINDS } from '@shared/games'

const [first, second, third] = GOLDEN_GAMES

function sampleFolder() {
  const root = scratchFolder()
  cpSync(fixture('data-folder-v1'), root, { recursive: true })
  return root
}

test('a version 1 data folder opens whole', async () => {
  const { session, folder, troubles } = openSession(sampleFolder())
  expect(await session.resumeLast()).toBe(true)
  expect(session.inHand.sheet()).toMatchObject({ code: second.code, view: { turn: 2 }, marks: { 7: 'pit' } })
  expect((await session.summaries()).map(({ code, outcome }) => [code, outcome])).toEqual([
    [second.code, null],
    [first.code, 'won'],
  ])
  expect(matchStatisticsOf(loggedMatches(folder), MATCH_KINDS).matches).toMatchObject([
    { won: 1, lost: 0, kills: 2 },
  ])
  expect(new SettingsFile(folder).current).toMatchObject({ name: 'Vera', species: 'wumpus', volume: 0.25 })
  expect(readPlacement(folder).bounds).toEqual({ x: 40, y: 30, width: 1000, height: 700 })
  expect(troubles).toEqual([])
})

test('a case that was only looked at resumes, but is no attempt', async () => {
  const { root, session } = openSession()
  await playOn(session, first, 0)
  const later = openSession(root)
  expect([await later.session.resumeLast(), later.session.inHand.sheet().code]).toEqual([true, first.code])
  expect(await later.session.summaries()).toEqual([])
})

test('a finished case is not resumed, and a second go at it is a repeat', async () => {
  const { root, session } = openSession()
  await playOn(session, first)
  expect(session.inHand.sheet().repeat).toBe(false)
  const later = openSession(root)
  expect(await later.session.resumeLast()).toBe(false)
  await playOn(later.session, first, 1)
  expect(later.session.inHand.sheet().repeat).toBe(true)
  expect((await later.session.summaries()).map(({ repeat }) => repeat)).toEqual([true, false])
})

test('help counts before the end, and not after', async () => {
  const { session } = openSession()
  await playOn(session, first)
  await session.command({ do: 'peek' })
  expect((await session.hand.wholeHint()).error).toBe('case-over')
  expect(session.inHand.sheet().assisted).toBe(false)
  await playOn(session, second, 1)
  await session.command({ do: 'open-notebook' })
  expect(session.inHand.sheet()).toMatchObject({ assisted: true, truth: null })
})

test('a second go is known for one even when the index has been deleted', async () => {
  const { root, session } = openSession()
  await playOn(session, first)
  rmSync(join(root, 'index'), { recursive: true })
  await playOn(session, first)
  expect(session.inHand.sheet()).toMatchObject({ repeat: true, assisted: false })
})

test('going on with somebody’s unfinished file is assisted', async () => {
  const { session } = openSession()
  const record = JSON.parse(readFileSync(fixture('saved-case-v1.json'), 'utf8'))
  const theirs = valueOf(
    readSavedCase(JSON.stringify({ ...record, actions: record.actions.slice(0, 2), help: [] })),
  )
  await session.past.receive(theirs, false)
  valueOf(await session.command({ do: 'resume', attempt: theirs.id }))
  expect(session.inHand.sheet()).toMatchObject({ assisted: true, received: false, view: { turn: 2 } })
})

test('the list follows a case that goes on, and the index is rebuilt from the files', async () => {
  const { root, session } = openSession()
  await playOn(session, first)
  await playOn(session, second, 1)
  await session.summaries()
  session.act(second.actions[1])
  const listed = await session.summaries()
  expect(listed.map(({ turns }) => turns)).toEqual([2, first.actions.length])

  for (const part of readdirSync(join(root, 'index')))
    writeFileSync(join(root, 'index', part), '{"version":2,"att')
  expect(await session.summaries()).toEqual(listed)
  rmSync(join(root, 'index'), { recursive: true })
  expect(await session.summaries()).toEqual(listed)
})

test('a case from a file can be retried, but is not counted as the player’s own', async () => {
  const { session } = openSession()
  const theirs = valueOf(readSavedCase(readFileSync(fixture('saved-case-v1.json'), 'utf8')))
  await session.past.receive(theirs, false)
  const retry = (turn) => session.command({ do: 'retry', attempt: theirs.id, turn })
  expect(theirs.replaySheet().truths[0]).toEqual(first.deal)
  expect(await session.summaries()).toEqual([])
  expect((await retry(first.actions.length)).error).toBe('no-such-turn')
  valueOf(await retry(3))
  expect(await session.summaries()).toMatchObject([{ turns: 3, assisted: true }])
})

test('damaged files are set aside whole, and the rest still opens', async () => {
  const root = sampleFolder()
  const unfinished = JSON.parse(readFileSync(join(root, 'current.json'), 'utf8')).attempt
  const damaged = ['settings.json', 'current.json', join('cases', `${unfinished}.json`)]
  for (const name of damaged) writeFileSync(join(root, name), `{"damage to ${name}`)

  const { session, folder, troubles } = openSession(root)
  new SettingsFile(folder).change({ name: 'Sam' })
  await playOn(session, third, 1)
  expect((await session.summaries()).map(({ code }) => code)).toEqual([third.code, first.code])
  const setAside = readdirSync(join(root, 'damaged')).map((name) =>
    readFileSync(join(root, 'damaged', name), 'utf8'),
  )
  expect(setAside.sort()).toEqual(damaged.map((name) => `{"damage to ${name}`).sort())
  expect(troubles).toEqual(damaged.map(() => expect.stringContaining('set aside')))
})

test('a file from a newer release is left as it is', () => {
  const { root, folder, troubles } = openSession()
  writeFileSync(join(root, 'settings.json'), '{"version":2}')
  expect(new SettingsFile(folder).change({ muted: true }).muted).toBe(true)
  expect(readFileSync(join(root, 'settings.json'), 'utf8')).toBe('{"version":2}')
  expect(troubles).toEqual([expect.stringContaining('newer release')])
})

test.each(['\u200b', '\u3164', '\u2800 \u00ad', '\u0301'])(
  'the name %j is refused, and one that was stored costs no other setting',
  (name) => {
    expect(settingsSchema.shape.name.safeParse(name).error.issues[0].message).toContain('can be seen')
    const { root, folder, troubles } = openSession()
    writeFileSync(join(root, 'settings.json'), JSON.stringify({ version: 1, name, volume: 0.25 }))
    expect([new SettingsFile(folder).current, troubles]).toMatchObject([
      { name: loginName(), volume: 0.25 },
      [],
    ])
  },
)

test('two copies keep each other’s settings', () => {
  const { folder } = openSession()
  const [one, other] = [new SettingsFile(folder), new SettingsFile(folder)]
  one.change({ name: 'Sam' })
  other.change({ muted: true })
  expect(new SettingsFile(folder).current).toMatchObject({ name: 'Sam', muted: true })
})

test('a torn line in the match log costs that line only', () => {
  const { root, folder, troubles } = openSession(sampleFolder())
  const [match] = loggedMatches(folder)
  appendFileSync(join(root, 'matches.jsonl'), '\n{"version":1,"ma')
  logMatch(folder, { ...match, id: 'later' })
  expect(loggedMatches(folder).map(({ id }) => id)).toEqual(['later', match.id])
  expect(troubles).toHaveLength(1)
})

test('a later line for the same seat at a match corrects the earlier one', () => {
  const { folder } = openSession(sampleFolder())
  const [match] = loggedMatches(folder)
  for (const [seat, result] of [
    [0, 'lost'],
    [1, 'walkover'],
    [0, 'drawn'],
  ])
    logMatch(folder, { ...match, seat, result })
  expect(loggedMatches(folder).map(({ result }) => result)).toEqual(['walkover', 'drawn', 'won'])
})
