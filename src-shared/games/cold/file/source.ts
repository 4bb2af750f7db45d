import { CST, isCollection, isScalar, Lexer, LineCounter, parseDocument, Parser, visit } from 'yaml'
import type { Document, ParsedNode, YAMLError } from 'yaml'
import { plainText } from '../../../base/text'

// YAML as people write it: tidied, parsed, and refused in a writer's words.

const DEEPEST_NESTING = 12
/** A tab in an indent is as wide as the writer's editor made it. */
const TAB_STOPS = [4, 8]
export const QUOTE_IT =
  'Put the whole text in straight quotation marks ("…"), or after > on lines of its own.'

/** Thrown while a file is read, and turned into a refusal at the top. */
export class BadLine extends Error {
  constructor(line: number, cause: string) {
    super(`Line ${line}: ${cause}`)
  }
}

export interface Comment {
  /** What follows the #. */
  text: string
  /** All that precedes it on its line. */
  before: string
}

export interface Source {
  contents: ParsedNode
  lineAt(offset: number): number
  /** From 0. */
  columnAt(offset: number): number
  /** By line. */
  comments: ReadonlyMap<number, Comment>
  /** The lines, of those read so far, whose comment may have been meant as part of a text. */
  doubtful: Set<number>
}

// Curly quotation marks mean nothing to YAML, so its signs are hidden from it between them, as noncharacters.
const SIGNS = ':#,>'
const HIDDEN_SIGNS = '\uFDD0\uFDD1\uFDD2\uFDD3'
const NEXT_LINE_OF_TEXT = String.raw`\n(?! *(?:#|- |\w+(?: \w+)?:))`
const IN_CURLY_QUOTES = new RegExp(
  String.raw`[“„«](?:[^“”„«»\n]|${NEXT_LINE_OF_TEXT}){1,2500}[”“»]|(?<=: +)‘[^‘\n]{1,2500}’(?= *$)`,
  'gm',
)
/** As in `floors: >= 3`, where YAML would look for text on the lines below. `>2` alone does mean that. */
const GREATER_THAN = /(?<=\w: {1,20})>(?== *\w| +\d+ *(?:$|[#,}]))/gm
const hideSigns = (text: string) => text.replace(/[:#,>]/g, (sign) => HIDDEN_SIGNS[SIGNS.indexOf(sign)]!)
export const withSigns = (text: string): string =>
  text.replace(/[\uFDD0-\uFDD3]/g, (hidden) => SIGNS[HIDDEN_SIGNS.indexOf(hidden)]!)

const INDENT = /^[ \t]*(?:-[ \t]+)?/gm
const tabsAsLevels = (indent: string) => indent.replace(/- *\t\s*/, '- ').replaceAll('\t', '  ')
const tabsToStops = (width: number) => (indent: string) =>
  [...indent].reduce(
    (line, sign) => line + (sign === '\t' ? ' '.repeat(width - (line.length % width)) : sign),
    '',
  )

export function readSource(written: string): Source {
  const text = written
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^```.*/gm, '')
    .replace(/[\u00A0\u202F\u3000]/g, ' ')
    .replace(IN_CURLY_QUOTES, hideSigns)
    .replace(GREATER_THAN, hideSigns)
  const layouts = new Set(
    [tabsAsLevels, ...TAB_STOPS.map(tabsToStops)].map((tabs) => text.replace(INDENT, tabs)),
  )
  let furthest = { line: 0, cause: '' }
  for (const layout of layouts) {
    const comments = commentsIn(layout)
    const lineCounter = new LineCounter()
    const document = parseDocument(layout, {
      schema: 'failsafe',
      lineCounter,
      uniqueKeys: false,
      prettyErrors: false,
    })
    const lineAt = (offset: number) => lineCounter.linePos(offset).line
    const columnAt = (offset: number) => lineCounter.linePos(offset).col - 1
    const { contents, errors } = document
    if (!contents) throw new BadLine(1, 'The file is empty.')
    const source = { contents, lineAt, columnAt, comments, doubtful: new Set<number>() }
    if (!errors[0]) return source
    const fault = explain(errors[0], document, layout, source)
    if (fault.line > furthest.line) furthest = fault
  }
  throw new BadLine(furthest.line, furthest.cause)
}

/** Also refuses deep nesting, before the parser proper can recurse into it. */
function commentsIn(text: string): Map<number, Comment> {
  const comments = new Map<number, Comment>()
  const parser = new Parser()
  let line = 1
  let isText = false
  for (const lexeme of new Lexer().lex(text)) {
    const { offset } = parser
    if (!isText && lexeme.startsWith('#')) {
      const before = text.slice(text.lastIndexOf('\n', offset) + 1, offset)
      comments.set(line, { text: withSigns(lexeme.slice(1)).trimEnd(), before })
    }
    isText = lexeme === CST.SCALAR
    Array.from(parser.next(lexeme))
    if (parser.stack.length > DEEPEST_NESTING)
      throw new BadLine(line, 'This is nested far deeper than a case needs.')
    line += lexeme.split('\n').length - 1
  }
  return comments
}

/** YAML notices an open quotation mark or bracket only where it gives up, so the line is that of the opening. */
function explain(error: YAMLError, document: Document, text: string, { lineAt, comments }: Source) {
  const [from, to] = error.pos
  const at = from + Math.max(0, text.slice(from, to).search(/\S/))
  let opening: number | undefined
  visit(document, {
    Node(_, node) {
      const [start, close, end] = node.range!
      const opens = isScalar(node) ? node.type?.startsWith('QUOTE') : isCollection(node) && node.flow
      const endedAbove = /["'\]}]/.test(text[close - 1]!) && lineAt(close - 1) < lineAt(at)
      if (opens && !endedAbove && start < at && text.slice(end, at).trim() === '') opening = start
    },
  })
  const line = lineAt(opening ?? at)
  const written = text.split('\n')[line - 1] ?? ''
  const sign = opening === undefined ? '' : text[opening]!
  const fault = (cause: string) => ({ line, cause })

  if (sign === '"' || sign === "'")
    return fault(
      `Text that starts with ${sign} must end with it, and hold no other. Put it after > on lines of its own.`,
    )
  if (sign && (comments.has(line) || /[[,]#/.test(written)))
    return fault(`A # starts a comment, which would hide the rest of this line. Write rooms without it.`)
  if (sign && /must .*end with|^Flow/.test(error.message)) return fault(`This ${sign} is never closed.`)
  if (/^[ -]*[\w ]+:[^\s:][^:]*$/.test(written)) return fault('A key’s colon needs a space after it.')
  if (/^[ -]*[\w ]+: +[>|][-+]? *[^\s#]/.test(written))
    return fault('Text goes on the lines below its >, indented.')
  if (/^[ -]*[\w ]+: +[^{].*:(\s|$)/.test(written))
    return fault(`A colon would start a new key here. ${QUOTE_IT}`)
  if (/^[ -]*[\w ]+: +[-*&!%@`?,[{]/.test(written))
    return fault(`YAML gives this first sign a meaning. ${QUOTE_IT}`)
  return fault(
    `This is not valid YAML (${plainText(withSigns(error.message), 100)}). Check the indentation here and just below, and put text that has a colon after >, on lines of its own.`,
  )
}
