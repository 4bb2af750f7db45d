import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect } from 'vitest'
import { COMMAND, COMMAND_ENV } from '../support/command'

export const RELEASE_FOLDER = process.env.RELEASE_FOLDER!
/** It had no cold cases, case files or recorded matches. */
export const IS_FIRST_RELEASE = process.env.RELEASE === '3146746'
export const CAMPAIGN = 'src-shared/campaign/cases'
export const BUILDS = { release: join(RELEASE_FOLDER, 'out', 'main', 'command.cjs'), today: COMMAND }

/** Today's value with only the fields that the released one has, since a later release may add more. */
export function releasedPartOf(today, released) {
  if (Array.isArray(today) && Array.isArray(released))
    return today.map((item, index) => releasedPartOf(item, released[index]))
  if (!today || !released || typeof today !== 'object' || typeof released !== 'object') return today
  return Object.fromEntries(
    Object.keys(released).map((key) => [key, releasedPartOf(today[key], released[key])]),
  )
}

/** Runs one of the builds to its end, which must be a good one. */
export function outputOf(command: string, args: string[], lines: string[] = [], cwd?: string) {
  const options = {
    input: lines.join('\n'),
    encoding: 'utf8',
    env: COMMAND_ENV,
    cwd,
    maxBuffer: 2 ** 28,
  } as const
  const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args], options)
  expect([status, stderr]).toEqual([0, ''])
  return stdout
}
