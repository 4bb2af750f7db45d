import { readFileSync } from 'node:fs'

// Loaded before all else, so that an unfit Node gets one sentence and no stack trace.

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'))
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)

const isAdmitted = [...engines.node.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].some(([, sign, first, second]) =>
  major === Number(first) ? minor >= Number(second) : sign === '>=' && major > Number(first),
)
if (!isAdmitted) {
  process.stderr.write(
    `Wumpus Noir needs Node 20.19 or a later 20, or 22.12 or later. This is Node ${process.versions.node}.\n`,
  )
  process.exit(1)
}
