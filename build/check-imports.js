import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, posix } from 'node:path'
import { ROOT } from './checkout.js'
import { violationsIn } from './import-rules.js'

/** Required, since importing it first scans all of it for its exports. @type {typeof import('typescript')} */
const ts = createRequire(import.meta.url)('typescript')

const files = new Set(
  ['src-shared', 'src-main', 'src-renderer'].flatMap((layer) =>
    readdirSync(join(ROOT, layer), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.\w+$/.test(name))
      .map((name) => `${layer}/${name.replaceAll('\\', '/')}`),
  ),
)

/** Types count, and so does what `import()` loads later. @param {string} from */
function importsOf(from) {
  const text = readFileSync(join(ROOT, from), 'utf8')
  const code = from.endsWith('.vue') ? (text.match(/<script[^]*?<\/script>/g) ?? []).join('\n') : text
  const named = ts.preProcessFile(code).importedFiles.map(({ fileName }) => fileName.replace(/\?.*/, ''))
  return [...new Set(named)].flatMap((name) => {
    const path = name.startsWith('.')
      ? posix.join(from, '..', name)
      : name.replace(/^@shared\//, 'src-shared/')
    const to = [path, `${path}.ts`, posix.join(path, 'index.ts')].find((file) => files.has(file))
    return to && to !== from ? { from, to } : []
  })
}

// Arguments keep only the lines that hold one of them.
const wanted = process.argv.slice(2)
const violations = violationsIn(
  [...files]
    .filter((file) => /\.(ts|vue)$/.test(file))
    .sort()
    .flatMap(importsOf),
).filter((line) => wanted.length === 0 || wanted.some((word) => line.includes(word)))
for (const line of violations) console.log(line)
process.exitCode = violations.length > 0 ? 1 : 0
