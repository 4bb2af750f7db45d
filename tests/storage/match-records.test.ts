import { searchMatches } from '@shared/lan/records/search'
import { appendFileSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { DataFolder } from '../../src-main/storage/data-folder'
import { MatchRecords } from '../../src-main/storage/match-records'
import { fileMatches, sampleMatch } from '../support/filed-matches'
import { PROJECT, scratchFolder } from '../support/scratch'
import { MATCH_KINDS } from '@shared/games'
import { matchStatisticsOf } from '@shared/lan/records/summary'
import { loggedMatches } from '../../src-main/storage/match-log'

const fixture = (name: string) => join(PROJECT, 'tests', 'fixtures', name)

function open() {
  const root = scratchFolder()
  const trouble: string[] = []
  const records = new MatchRecords(new DataFolder(root, (message) => trouble.push(message)))
  const found = (search = '') =>
    searchMatches(records.cards(), search, 0, 20).cards.map(({ id }) => parseInt(id, 16))
  const fileOf = (number: number) => join(root, 'matches', readdirSync(join(root, 'matches')).sort()[number])
  return { root, trouble, records, found, fileOf, index: join(root, 'match-index.jsonl') }
}

test.each([
  ['', [4, 3, 2, 1, 0]],
  ['matches', [4, 3, 2, 1, 0]],
  ['TURF', [4, 2, 0]],
  ['last one, rival3', [3]],
  ['2026-03-02', [1]],
  ['won', [0]],
  ['matches lost', [1]],
  ['draw', [2]],
  ['unfinished', [4]],
  ['cold', []],
  ['open', []],
  ['turf WN-100A1-F34DK-ZA626-WVVEM', []],
])('a search for %j finds its matches', (search, numbers) => {
  const { records, found } = open()
  const endings = [
    { winners: [0], outcome: 'won' },
    { winners: [1], outcome: 'lost' },
    { winners: [], outcome: 'drawn' },
    { winners: [0], own: null, outcome: null },
    { winners: null, outcome: null },
  ]
  endings.forEach((ending, number) => records.save(sampleMatch(number, ending)))
  expect(found(search)).toEqual(numbers)
})

describe('the index of matches', () => {
  test('is made from the files, once, and then spares them', () => {
    const { root, found, fileOf, index, trouble } = open()
    fileMatches(root, 3)
    expect(found()).toEqual([2, 1, 0])
    const made = readFileSync(index, 'utf8')
    writeFileSync(fileOf(1), '{')
    expect([found('rival1'), readFileSync(index, 'utf8'), trouble]).toEqual([[1], made, []])
  })

  test('follows a corrected result and a deleted file, and passes quietly over a torn line', () => {
    const { records, found, fileOf, index, trouble } = open()
    for (const number of [0, 1]) records.save(sampleMatch(number, { outcome: 'won' }))
    appendFileSync(index, '\n{"version":1,"bri')
    records.save(sampleMatch(1, { outcome: 'lost' }))
    expect([found('won'), found('lost')]).toEqual([[0], [1]])
    rmSync(fileOf(0))
    expect([found(), trouble]).toEqual([[1], []])
  })

  test('drops a damaged match once somebody has tried to open it', () => {
    const { records, found, fileOf, trouble } = open()
    records.save(sampleMatch(0))
    writeFileSync(fileOf(0), '{')
    expect([records.load(sampleMatch(0).id), found()]).toEqual([null, []])
    expect(trouble).toEqual([expect.stringMatching(/damaged/)])
  })

  test('of version 1 is made again from the records, with nothing lost', () => {
    const { root, records, index, trouble } = open()
    fileMatches(root, 2)
    copyFileSync(fixture('match-index-v1.jsonl'), index)
    expect([records.cards(), trouble]).toMatchObject([
      [
        {
          title: 'Last one standing',
          outcome: 'lost',
          result: 'Rival1 won.',
          table: 'Ann, Rival1 and 2 bots',
        },
        { title: 'Turf war', outcome: 'lost', result: 'The mob won. Police 6, mob 8.' },
      ],
      [],
    ])
  })

  test('of version 2 is read from its stored sample', () => {
    const { root, records, fileOf, index } = open()
    fileMatches(root, 2)
    const cards = records.cards()
    copyFileSync(fixture('match-index-v2.jsonl'), index)
    for (const number of [0, 1]) writeFileSync(fileOf(number), '{')
    expect(records.cards()).toEqual(cards)
  })
})

test('the log opens in every version, and the statistics tell the games apart', () => {
  const root = scratchFolder()
  const first = readFileSync(fixture('data-folder-v1/matches.jsonl'), 'utf8')
  writeFileSync(join(root, 'matches.jsonl'), `${first}\n${readFileSync(fixture('match-log.jsonl'), 'utf8')}`)
  const logged = loggedMatches(new DataFolder(root, expect.unreachable))
  expect(logged.at(-1)).toEqual({
    ...JSON.parse(first).match,
    species: undefined,
    role: 'mob boss',
    game: 'classic',
  })
  expect(matchStatisticsOf(logged, MATCH_KINDS).matches).toEqual([
    { title: 'Last one standing', role: 'mob boss', won: 1, walkover: 0, lost: 0, drawn: 0, kills: 2 },
    { title: 'Turf war', role: 'mob boss', won: 0, walkover: 1, lost: 1, drawn: 0, kills: 4 },
  ])
})
