import { createInterface } from 'node:readline'
import { until, type Cleanup } from '../network/peers'
import { COMMAND, spawnCommand } from './command'

/** The built `host` command, once it has printed its link. `prefix` runs it somewhere else, as in a namespace. */
export const startHost = (cleanup: Cleanup, args: string[], prefix: string[] = []) =>
  followHost(cleanup, spawnCommand(['host', ...args], COMMAND, prefix))

/** The same for a `host` that has been started some other way. */
export async function followHost(cleanup: Cleanup, { child, exited }: ReturnType<typeof spawnCommand>) {
  cleanup(async () => {
    child.kill('SIGKILL')
    await exited
  })
  const lines: string[] = []
  for (const input of [child.stdout, child.stderr])
    createInterface({ input }).on('line', (line) => lines.push(line))
  const host = {
    child,
    exited,
    lines,
    get link() {
      return lines.findLast((line) => line.startsWith('http://'))!
    },
    get code() {
      return /give the code (\w+)/.exec(lines.findLast((line) => line.includes('give the code'))!)![1]
    },
    /** The first line from `from` on that matches. */
    async said(pattern: RegExp, from = 0) {
      const find = () => lines.slice(from).find((line) => pattern.test(line))
      await until(find, `the host says ${pattern}`).catch((error) => {
        throw new Error(`${error.message}\n${lines.join('\n')}`)
      })
      return find()!
    },
    type(line: string, answer: RegExp) {
      child.stdin.write(`${line}\n`)
      return host.said(answer, lines.length)
    },
  }
  await host.said(/Type "who"/)
  return host
}
