import { readPlayerFile } from '@shared/player-file'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { fixture, GOLDEN_GAMES } from '../support/golden-games'
import { PROJECT } from '../support/scratch'

const sample = (name) => readFileSync(fixture(name), 'utf8')
const FILES = [
  ['saved case', sample('saved-case-v1.json')],
  ['saved case', sample('saved-cold-case-v2.json')],
  ['recorded match', sample('classic-match-v1.json')],
  ['written case', readFileSync(join(PROJECT, 'src-shared/games/cold/campaign/cases/02.yaml'), 'utf8')],
  ['cave', GOLDEN_GAMES[0].exits.map((exits, index) => `${index + 1}: ${exits.join(', ')}`).join('\r\n')],
]

test.each(FILES)('a %s is known by what it holds, whatever it is called or taken for', (holds, text) => {
  for (const name of ['download', 'a.txt', 'a.json', 'a.yaml', 'a.csv']) {
    for (const expected of [undefined, 'saved case', 'written case', 'cave'])
      expect(readPlayerFile(name, text, expected).value?.holds, `${name} ${expected}`).toBe(holds)
  }
})

test.each([
  ['', /It is empty/],
  [FILES[0][1].slice(0, 100), /cut short/],
  ['{"format":"spreadsheet"}', /not a saved case, a recorded match/],
  [sample('campaign-v1.json'), /not a saved case, a recorded match/],
  ['Dear Sir', /not a saved case, a recorded match/],
])('%j is refused with its cause', (text, cause) => {
  expect(readPlayerFile('a.json', text).message).toMatch(cause)
})

test('a cave is refused past its own limit', () => {
  expect(readPlayerFile('a.txt', FILES[4][1].padEnd(300_000)).message).toContain('256 KiB')
})
