import { cpSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { filesIn } from '../storage/backups'
import { runCommand } from '../support/command'
import { PROJECT, scratchFolder } from '../support/scratch'

const SAMPLE = join(PROJECT, 'tests', 'fixtures', 'backup-v1.json')
const run = (command, file, folder) => runCommand([command, file, '--data-dir', folder])

test('a folder moves to another by backup and restore, and a second restore changes nothing', () => {
  const [from, to, file] = [scratchFolder(), join(scratchFolder(), 'new'), join(scratchFolder(), 'mine.json')]
  cpSync(join(PROJECT, 'tests', 'fixtures', 'data-folder-v1'), from, { recursive: true })
  expect(run('backup', file, from)).toMatchObject({ status: 0, stdout: 'Backed up 2 cases to mine.json.\n' })
  expect(run('restore', file, to)).toMatchObject({
    status: 0,
    stdout: 'Restored 2 cases, 1 match result and settings.\n',
  })
  const restored = filesIn(to)
  expect(run('restore', file, to)).toMatchObject({ status: 0, stdout: expect.stringMatching(/here already/) })
  expect(filesIn(to)).toEqual(restored)

  const written = JSON.parse(readFileSync(file, 'utf8'))
  expect(run('backup', file, to).status).toBe(0)
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(written)
})

test('backup never writes over what the folder lacks, or over a file that it cannot read', () => {
  const [folder, file] = [scratchFolder(), join(scratchFolder(), 'only-copy.json')]
  const sample = JSON.parse(readFileSync(SAMPLE, 'utf8'))
  const [first] = sample.cases
  const earlier = { ...first, actions: first.actions.slice(0, -1) }
  writeFileSync(file, JSON.stringify({ ...sample, cases: [earlier], matches: [], matchLog: [] }))
  expect(run('restore', file, folder).status).toBe(0)
  for (const [text, cause] of [
    [JSON.stringify({ ...sample, cases: [first] }), /1 case, 1 recorded match and 1 match result that this/],
    [JSON.stringify({ ...sample, cases: [], version: 2 }), /newer release/],
    [JSON.stringify(sample).slice(0, -9), /cut short/],
    ['My novel', /not a backup/],
  ]) {
    writeFileSync(file, text)
    expect(run('backup', file, folder)).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) })
    expect(readFileSync(file, 'utf8')).toBe(text)
  }
})

test('a mistyped data folder is not backed up as an empty one', () => {
  const folder = scratchFolder()
  expect(run('backup', join(folder, 'mine.json'), join(folder, 'nowhere'))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no data folder at .*nowhere/),
  })
  expect(filesIn(folder)).toEqual({})
})

test('a backup that is missing or too large is refused by name', () => {
  const [folder, file] = [scratchFolder(), join(scratchFolder(), 'huge.json')]
  expect(run('restore', file, folder)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/huge.json: no such/),
  })
  cpSync(SAMPLE, file)
  truncateSync(file, 2 ** 28 + 1)
  expect(run('restore', file, folder)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/limit of 256 MiB/),
  })
  expect(filesIn(folder)).toEqual({})
})
