import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { runCommand } from '../support/command'
import { PROJECT, scratchFolder } from '../support/scratch'

const NODE = `"${process.execPath}"`
const example = (file) => `"${join(PROJECT, 'docs', 'examples', file)}"`
export const JS_STARTER = `${NODE} ${example('starter-bot.mjs')}`
export const PYTHON_STARTER = `${process.platform === 'win32' ? 'python' : 'python3'} ${example('starter-bot.py')}`
/** So that no bot is timed out by a busy machine. */
export const PATIENT = ['--timeout', '60']

/** A bot with `ask`, and `note` to leave values for the test. */
export function botThat(script) {
  const folder = scratchFolder()
  const notes = join(folder, 'notes')
  writeFileSync(notes, '')
  writeFileSync(
    join(folder, 'bot.mjs'),
    `import fs from 'node:fs'
    import { spawn } from 'node:child_process'
    import { createInterface } from 'node:readline'
    const note = (value) => fs.appendFileSync(${JSON.stringify(notes)}, JSON.stringify(value) + '\\n')
    const replies = createInterface({ input: process.stdin })[Symbol.asyncIterator]()
    const ask = async (request) => {
      console.log(JSON.stringify(request))
      const { done, value } = await replies.next()
      return done ? process.exit() : JSON.parse(value)
    }
    const here = (name) => ${JSON.stringify(folder)} + '/' + name
    const until = async (test) => { while (!test()) await new Promise((later) => setTimeout(later, 20)) }
    const play = async () => { for (let view = await ask({ do: 'new' }); !view.outcome; ) view = await ask({ do: 'shoot', path: [view.exits[0]] }) }
    const hang = () => new Promise(() => setInterval(() => {}, 1000))
    ${script}`,
  )
  const noted = () =>
    readFileSync(notes, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line))
  return { folder, command: `${NODE} "${join(folder, 'bot.mjs')}"`, noted }
}

export const botArgs = (bots) => bots.flatMap((bot) => ['--bot', bot])

export function arena(bots, ...args) {
  const { status, stdout, stderr } = runCommand(['arena', ...botArgs(bots), '--json', ...args])
  expect([status, stderr.replace(/^These cases come from .*\n/, '')]).toEqual([0, ''])
  return JSON.parse(stdout)
}

export const untimed = ({ bots, pairs }) => ({ bots: bots.map(({ milliseconds, ...bot }) => bot), pairs })
