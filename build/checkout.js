import './node-version.js'
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { run, tell } from './programs.js'

// These scripts run in a fresh clone, so they use nothing but Node.

export const ROOT = resolve(import.meta.dirname, '..')

const SOURCES = ['src-main', 'src-renderer', 'src-shared', 'build', 'docs/examples']

/** @param {string} path */
const changedAt = (path) => statSync(resolve(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0

/** Through Node, since Windows cannot start npm's .cmd without a shell. @param {string[]} args @returns {[string, string[]]} */
export function npm(...args) {
  const script = process.env.npm_execpath
  return script ? [process.execPath, [script, ...args]] : ['npm', args]
}

export function installDependencies() {
  const hasTools = existsSync(join(ROOT, 'node_modules', 'electron-vite'))
  if (hasTools && changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json')) return
  tell('Installing the packages.')
  // The last three flags undo what a global install from a git URL passes down.
  run(
    ...npm(
      'ci',
      '--ignore-scripts',
      '--no-audit',
      '--loglevel=error',
      '--include=dev',
      '--global=false',
      '--prefix',
      '.',
    ),
    { cwd: ROOT },
  )
}

export function build() {
  tell('Building.')
  run(...npm('run', '--silent', 'build'), { cwd: ROOT })
}

export function buildIfStale() {
  const sources = SOURCES.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  )
  const built = changedAt('out/renderer/index.html')
  if (
    [...sources, 'package-lock.json', 'electron.vite.config.ts', 'vite.web.config.ts'].some(
      (file) => changedAt(file) > built,
    )
  )
    build()
}

/** Gives the terminal to a program, and ends as it does. @param {string} program @param {string[]} args @param {NodeJS.ProcessEnv} [env] */
export function handOver(program, args, env = {}) {
  // Ctrl-C reaches the program too, which may have a goodbye to say.
  process.on('SIGINT', () => {})
  const { status } = spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, ...env } })
  process.exitCode = status ?? 1
}

/** Runs a script, and turns its failure into one line. @param {() => unknown} steps */
export async function script(steps) {
  try {
    await steps()
  } catch (error) {
    tell(error instanceof Error ? error.message : String(error))
    process.exitCode = 1
  }
}
