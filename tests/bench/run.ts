import { readdirSync } from 'node:fs'
import { cpus, totalmem } from 'node:os'
import type { Figure } from './figure'

// Each *.bench.ts exports `measure`, which yields figures. Arguments choose among them by name.
const SUFFIX = '.bench.ts'
const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length))
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all

const unknown = chosen.find((name) => !all.includes(name))
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(', ')}.`)
  process.exit(2)
}

function describe({ name, value, unit, atLeast, atMost, note }: Figure) {
  const number = (figure: number) => figure.toLocaleString('en', { maximumSignificantDigits: 4 })
  const bounds = [
    ...(atLeast === undefined ? [] : [`at least ${number(atLeast)}`]),
    ...(atMost === undefined ? [] : [`at most ${number(atMost)}`]),
  ]
  const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity)
  const verdict = bounds.length === 0 ? '' : met ? 'met' : 'MISSED'
  const remarks = [...bounds, ...(note ? [note] : [])].join('; ')
  return `  ${verdict.padEnd(7)}${name}: ${number(value)} ${unit}${remarks && ` (${remarks})`}`
}

console.log(
  `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`,
)
for (const name of chosen) {
  console.log(`\n${name}`)
  const { measure } = await import(`./${name}${SUFFIX}`)
  for await (const figure of measure()) console.log(describe(figure))
}
