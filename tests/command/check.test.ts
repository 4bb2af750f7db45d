import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runCommand } from '../support/command'
import { PROJECT, scratchFolder } from '../support/scratch'

const MANUAL = readFileSync(join(PROJECT, 'docs', 'writing-cases.md'), 'utf8')
const [EXAMPLE, REPORT] = [...MANUAL.matchAll(/```\w+\n([^`]*)```/g)].map(([, text]) => text)
const file = join(scratchFolder(), 'mine.yaml')

function check(text) {
  writeFileSync(file, text)
  return runCommand(['check', file])
}

test('the manual’s example is sound, and is reported as the manual shows', () => {
  expect(check(EXAMPLE)).toMatchObject({ status: 0, stdout: REPORT, stderr: '' })
})

test('an unsound file exits 1 with its cause, and a missing one exits 2', () => {
  expect(check(EXAMPLE.replace('floors: 3', 'floors: 2'))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/mine\.yaml is not sound\. Line 16: /),
  })
  expect(check('#'.repeat(200_000))).toMatchObject({ status: 1, stderr: expect.stringContaining('128 KiB') })
  expect(runCommand(['check', `${file}.missing`]).status).toBe(2)
})

test('a comment that may cut a title is pointed out, by `check` and on opening the case', () => {
  const titled = EXAMPLE.replace(/^title:.*/m, 'title: Press # twice')
  expect(check(titled).stdout).toMatch(/Line \d+: "# twice" is a comment, and no part of the text.\n$/)
  expect(runCommand(['play', '--case-file', file]).stdout).toMatch(/Line \d+: "# twice" is a comment/)
})

test('a district’s rooms and blocks are listed by its name, or from an unfinished file', () => {
  const { stdout } = runCommand(['check', '--district', 'Tanner’s Yard'])
  expect(stdout).toMatch(/^Tanner’s Yard has 14 rooms and 9 blocks/)
  expect(stdout).toContain('  12: [5, 11, 13]\n')
  expect(stdout.match(/^ {2}\[.*/gm)).toHaveLength(9)
  expect(stdout).toMatch(/^ {2}\[1, (5, 12, 13, 6|6, 13, 12, 5)\]$/m)

  writeFileSync(file, `district:\n${stdout.match(/^ +\d+: .*\n/gm).join('')}`)
  expect(runCommand(['check', '--district', file]).stdout).toMatch(
    /^An uncharted quarter has 14 rooms and 9 blocks/,
  )
  expect(runCommand(['check', '--district', 'soho'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('gasworks'),
  })
  expect(runCommand(['check']).status).toBe(2)
})
