import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { expect, test } from 'vitest'
import { PROJECT } from '../support/scratch'

const FILES = ['src-shared', 'src-main', 'src-renderer'].flatMap((root) =>
  readdirSync(join(PROJECT, root), { recursive: true })
    .filter((name) => /\.(ts|vue)$/.test(name))
    .map((name) => join(PROJECT, root, name)),
)

/** Types count too. What `import()` loads later does not. */
const importsOf = (file) =>
  [
    ...readFileSync(file, 'utf8').matchAll(/^(?:import|export|\}) (?:.*from )?'((?:\.|@shared\/).*)'$/gm),
  ].flatMap(([, named]) => {
    const base = named.startsWith('.') ? join(dirname(file), named) : join(PROJECT, `src-${named.slice(1)}`)
    return [`${base}.ts`, join(base, 'index.ts'), base].find(existsSync)
  })

function circlesIn(imports) {
  const circles = []
  const finished = new Set()
  function visit(file, path) {
    if (path.includes(file)) return void circles.push([...path.slice(path.indexOf(file)), file])
    if (finished.has(file)) return
    for (const imported of imports.get(file) ?? []) visit(imported, [...path, file])
    finished.add(file)
  }
  for (const file of imports.keys()) visit(file, [])
  return circles.map((circle) => circle.map((file) => relative(PROJECT, file)).join(' → '))
}

test('no source file imports itself, through any number of others', () => {
  const imports = new Map(FILES.map((file) => [file, importsOf(file)]))
  expect(circlesIn(imports)).toEqual([])

  // The check sees real imports: one more, from the bottom of the protocol to its top, closes a circle.
  const inProtocol = (name) => join(PROJECT, 'src-shared', 'lan', name)
  imports.get(inProtocol('wire/bytes.ts')).push(inProtocol('peers/hub.ts'))
  expect(circlesIn(imports)).not.toEqual([])
})
