import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/** Set-up speaks on standard error, so that standard output stays the game's. @param {string} message */
export const tell = (message) => void process.stderr.write(`${message}\n`)

export const isRoot = () => process.getuid?.() === 0

/** @param {string} program */
export const isOnPath = (program) =>
  (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)))

/** Runs a program in view, and throws if it fails. @param {string} program @param {string[]} args @param {Options} [options] */
export function run(program, args, options = {}) {
  const { status, error, stdout } = spawnSync(program, args, {
    stdio: ['ignore', 2, 2],
    maxBuffer: 2 ** 26,
    ...options,
  })
  if (status !== 0)
    throw new Error(`"${[program, ...args].join(' ')}" failed${error ? `: ${error.message}` : ''}.`)
  return String(stdout)
}

/** @param {string} program @param {string[]} args */
export const outputOf = (program, args) => run(program, args, { stdio: ['ignore', 'pipe', 2] })

/** @param {string} program @param {string[]} args */
export const succeeds = (program, args) => spawnSync(program, args, { stdio: 'ignore' }).status === 0
