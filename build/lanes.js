import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { ROOT } from './checkout.js'
import { tell } from './programs.js'

/**
 * @typedef {object} Job
 * @property {string} name
 * @property {number} niceness How readily it leaves the processor to the others, from 0 to 19.
 * @property {() => { program: string, args: string[], env?: NodeJS.ProcessEnv, clearUp?: () => void }} prepare
 */

/** Its output is held back until it ends, so that no two are mixed. Returns whether it passed. @param {Job} job */
async function passes({ name, niceness, prepare }) {
  const began = performance.now()
  const { program, args, env, clearUp } = prepare()
  const child =
    process.platform === 'win32'
      ? spawn(program, args, { cwd: ROOT, env, stdio: ['ignore', 'pipe', 'pipe'] })
      : spawn('nice', ['-n', `${niceness}`, program, ...args], {
          cwd: ROOT,
          env,
          stdio: ['ignore', 'pipe', 'pipe'],
        })
  let output = ''
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text))
  const closed = once(child, 'close')
  const [status] = await once(child, 'exit')
  // A process that a failed test left behind may hold the pipes open.
  const impatience = setTimeout(
    () => [child.stdout, child.stderr].forEach((stream) => stream.destroy()),
    2000,
  )
  await closed
  clearTimeout(impatience)
  clearUp?.()
  process.stdout.write(output)
  tell(
    `${status === 0 ? 'Passed' : 'FAILED'} in ${Math.round((performance.now() - began) / 1000)} s: ${name}`,
  )
  return status === 0
}

/** Returns the names of those that failed. @param {Job[]} jobs */
export async function runInTurn(...jobs) {
  const failed = []
  for (const job of jobs) if (!(await passes(job))) failed.push(job.name)
  return failed
}
