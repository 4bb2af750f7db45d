// What may import what, within and between the three layers. Paths are from the project's root, with slashes.

/** @typedef {{ from: string, to: string }} Import */

/** A game has the same name in every layer. @param {string} path */
const gameOf = (path) => /^src-\w+\/games\/([^/]+)\//.exec(path)?.[1]

/** @param {string} path */
const isList = (path) => /^src-\w+\/games\/(index|matches)\.ts$/.test(path)

/** @param {Import} edge */
const shown = ({ from, to }) => `${from} imports ${to}`

/** @param {Import[]} imports */
function reachesIntoGames(imports) {
  return imports.flatMap((edge) => {
    const [own, reached] = [gameOf(edge.from), gameOf(edge.to)]
    if (!reached || reached === own || isList(edge.from)) return []
    return `${shown(edge)}: ${own ? 'no game imports another' : 'only the lists in games/ import a game'}.`
  })
}

/** The two entries, files or folders, of the deepest folder that holds both ends. @param {Import} edge */
function siblingsOf({ from, to }) {
  const [a, b] = [from.split('/'), to.split('/')]
  const depth = a.findIndex((name, at) => name !== b[at]) + 1
  /** @param {string[]} names */
  const entry = (names) => names.slice(0, depth).join('/') + (depth < names.length ? '/' : '')
  return { from: entry(a), to: entry(b) }
}

/** The shortest way, with both ends. @param {Map<string, string[]>} graph @param {string} from @param {string} to */
function wayBetween(graph, from, to) {
  const ways = new Map([[from, [from]]])
  for (const [node, way] of ways) {
    if (node === to) return way
    for (const next of graph.get(node) ?? []) if (!ways.has(next)) ways.set(next, [...way, next])
  }
  return null
}

/**
 * The entries of each folder must stand in an order, in which a subfolder counts as one. That also rules out a circle of files.
 * The busiest directions are taken as the meant ones, so the few imports that go against them are named.
 * @param {Import[]} imports
 */
function circles(imports) {
  /** @type {Map<string, Import & { imports: Import[] }>} */
  const directions = new Map()
  for (const edge of imports) {
    const ends = siblingsOf(edge)
    const direction = directions.get(shown(ends)) ?? { ...ends, imports: [] }
    directions.set(shown(ends), direction)
    direction.imports.push(edge)
  }
  /** @type {Map<string, string[]>} */
  const graph = new Map()
  return [...directions.values()]
    .sort((a, b) => b.imports.length - a.imports.length)
    .flatMap(({ from, to, imports }) => {
      const back = wayBetween(graph, to, from)
      if (!back) graph.set(from, [...(graph.get(from) ?? []), to])
      const names = back?.map((entry) => entry.replace(/.*\/(?=.)/, '')).join(' → ')
      return back ? imports.map((edge) => `${shown(edge)}: folders import one way, and ${names}.`) : []
    })
}

/** One line for each import that breaks a rule. @param {Import[]} imports */
export const violationsIn = (imports) =>
  [
    ...reachesIntoGames(imports),
    ...circles(imports.filter((edge) => reachesIntoGames([edge]).length === 0)),
  ].sort()
