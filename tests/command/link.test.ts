import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PassThrough } from 'node:stream'
import { expect, test, vi } from 'vitest'
import { Prompt } from '../../src-main/terminal/play/prompt'
import { openCopy } from '../storage/copies'
import { valueOf } from '../support/cases'
import { askAgent, runCommand } from '../support/command'
import { PROJECT, scratchFolder } from '../support/scratch'

const CODE = 'WN-100A1-F34DK-ZA626-WVVEM'
const [, EXAMPLE] = /```yaml\n([^`]*)```/.exec(
  readFileSync(join(PROJECT, 'docs', 'writing-cases.md'), 'utf8'),
)

// Only for the session in this process. The built command has the real one.
vi.mock('../../package.json', () => ({ default: { homepage: 'https://example.org/noir/#readme' } }))
const { homepage } = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'))

test('a build with a homepage shares a link, and one without it the code alone', async () => {
  const copy = openCopy()
  await copy.start({ case: CODE })
  expect(valueOf(await copy.session.past.share()).link).toBe(`https://example.org/noir/#${CODE}`)
  expect(runCommand(['link', `https://example.org/#${CODE}`]).stdout).toBe(
    `${homepage ? `${homepage}#` : ''}${CODE}\n`,
  )
})

test('a message that is pasted at the prompt is one line, and pasted commands stay apart', async () => {
  const [keys, screen] = [new PassThrough(), Object.assign(new PassThrough(), { isTTY: true }).resume()]
  const prompt = new Prompt(keys, screen)
  const pasted = (text) => `\x1b[200~${text}\x1b[201~`
  keys.end(`${pasted(`Closed in\r5\r${CODE}`)}${pasted('m 1\rm ')}2\r${pasted(CODE)}!\r`)
  const lines = []
  for await (const line of prompt.lines()) lines.push(line)
  expect(lines).toEqual([`Closed in\n5\n${CODE}`, 'm 1', 'm 2', `${CODE}!`])
})

test('a writer’s link opens his case for a program, and in the terminal though mail has wrapped it', () => {
  const file = join(scratchFolder(), 'mine.yaml')
  writeFileSync(file, EXAMPLE)
  const link = runCommand(['link', file]).stdout.trim()

  const [view, shared, cut] = askAgent([
    { do: 'new', case: `Mine: ${link}.` },
    { do: 'share' },
    { do: 'new', case: link.slice(0, -1) },
  ])
  expect([view.room, shared.link, cut.error]).toEqual([12, link, 'cut-off-link'])

  const lines = [
    `Share this: ${link}`.match(/.{1,72}/g).map((line) => `> ${line}`),
    'share',
    link.slice(0, 99),
    'code',
  ]
  const { stdout } = runCommand(['play', '--data-dir', scratchFolder()], lines.flat().join('\n'))
  expect(stdout).toContain(`can you close “The Tanner's Daughter”?\n${link}\n`)
  expect(stdout).toContain(`ask for the case file.\n${view.case}\n`)
  expect(stdout).not.toContain('not a command')
})
