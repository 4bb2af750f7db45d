import { readCaveFile } from '@shared/cave/cave-file'
import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { COMMAND } from '../support/command'
import { PROJECT, scratchFolder } from '../support/scratch'

const read = (path) => readFileSync(join(PROJECT, path), 'utf8')
const EXAMPLE = 'docs/examples/cautious-bot.mjs'

test.skipIf(process.platform === 'win32')('the example bot wins most of its cases', () => {
  const bin = scratchFolder()
  symlinkSync(COMMAND, join(bin, 'wumpus-noir'))
  const env = { ...process.env, PATH: bin + delimiter + process.env.PATH }
  const [, wins] = /^Won (\d+) of 100/.exec(
    execFileSync(process.execPath, [join(PROJECT, EXAMPLE)], { env, encoding: 'utf8' }),
  )
  expect(Number(wins)).toBeGreaterThan(50)
})

test('the example cave is a cave', () => {
  expect(
    readCaveFile(/```text\n([^`]*)```/.exec(read('docs/reference/classic-rules.md'))[1]).value,
  ).toHaveLength(10)
})

const IN_DOCS = readdirSync(join(PROJECT, 'docs'), { recursive: true }).map((name) => join('docs', name))
const PAGES = ['README.md', 'CHANGELOG.md', 'SECURITY.md', ...IN_DOCS.filter((name) => name.endsWith('.md'))]
const LINKS = PAGES.flatMap((page) =>
  [...read(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)]+))?/g)].map(([, path, heading]) => ({
    page,
    file: path ? join(dirname(page), path) : page,
    heading,
  })),
)

/** As GitHub names them in an address. */
const headingsOf = (page) =>
  [...read(page).matchAll(/^#+ (.+)/gm)].map(([, text]) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

test('every link in the manual leads to a file, and to its heading', () => {
  const leads = ({ file, heading }) =>
    existsSync(join(PROJECT, file)) && (!heading || headingsOf(file).includes(heading))
  expect(LINKS.length).toBeGreaterThan(10)
  expect(LINKS.filter((link) => !leads(link))).toEqual([])
})

test('every page and picture of the manual is linked to', () => {
  const isLinked = (name) => LINKS.some(({ page, file }) => file === name && page !== name)
  expect(IN_DOCS.filter((name) => /\.(md|png|jpg)$/.test(name) && !isLinked(name))).toEqual([])
})
