import { readCaveFile } from '@shared/cave/cave-file'
import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { COMMAND } from '../support/command'
import { PROJECT, scratchFolder } from '../support/scratch'

const read = (path) => readFileSync(join(PROJECT, path), 'utf8')
const EXAMPLE = 'docs/examples/cautious-bot.mjs'

test.skipIf(process.platform === 'win32')(
  'the example bot is the one in the manual, and wins most of its cases',
  () => {
    expect(read('docs/reference/bots.md')).toContain(read(EXAMPLE))
    const bin = scratchFolder()
    symlinkSync(COMMAND, join(bin, 'wumpus-noir'))
    const env = { ...process.env, PATH: bin + delimiter + process.env.PATH }
    const [, wins] = /^Won (\d+) of 100/.exec(
      execFileSync(process.execPath, [join(PROJECT, EXAMPLE)], { env, encoding: 'utf8' }),
    )
    expect(Number(wins)).toBeGreaterThan(50)
  },
)

test('the example cave is a cave', () => {
  expect(
    readCaveFile(/```text\n([^`]*)```/.exec(read('docs/reference/classic-rules.md'))[1]).value,
  ).toHaveLength(10)
})

test('every link in the manual leads to a file', () => {
  const pages = [
    'README.md',
    'SECURITY.md',
    ...readdirSync(join(PROJECT, 'docs'), { recursive: true })
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ]
  const targets = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => join(dirname(page), link)),
  )
  expect(targets.length).toBeGreaterThan(10)
  expect(targets.filter((target) => !existsSync(join(PROJECT, target)))).toEqual([])
})
