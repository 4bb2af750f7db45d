import { isMap, isScalar, isSeq, Lexer, LineCounter, parseDocument, Parser, type ParsedNode } from 'yaml'
import { listOf, plainText, quoted } from '../../../base/text'

// YAML as people write it, read as fields that know their line.

const DEEPEST_NESTING = 12
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ')
const YES = ['true', 'yes', 'y', 'on']
const NO = ['false', 'no', 'n', 'off']

/** Thrown while a file is read, and turned into a refusal at the top. */
export class BadLine extends Error {
  constructor(line: number, cause: string) {
    super(`Line ${line}: ${cause}`)
  }
}

/** Letter case, spaces and punctuation make no difference to a key or a name. */
export const folded = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '')

export class Field {
  constructor(
    readonly name: string,
    readonly line: number,
    private readonly node: ParsedNode | null,
    private readonly lines: LineCounter,
  ) {}

  static of(written: string): Field {
    const text = written
      .replace(/^\uFEFF/, '')
      .replace(/\r\n?/g, '\n')
      .replace(/^```.*/gm, '')
      .replace(/[\u00A0\u202F\u3000]/g, ' ')
      .replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '  '))
    const parser = new Parser()
    let line = 1
    for (const lexeme of new Lexer().lex(text)) {
      Array.from(parser.next(lexeme))
      if (parser.stack.length > DEEPEST_NESTING)
        throw new BadLine(line, 'This is nested far deeper than a case needs.')
      line += lexeme.split('\n').length - 1
    }

    const lines = new LineCounter()
    const { contents, errors } = parseDocument(text, {
      schema: 'failsafe',
      lineCounter: lines,
      uniqueKeys: false,
      prettyErrors: false,
    })
    const [error] = errors
    if (!contents) throw new BadLine(1, 'The file is empty.')
    if (!error) return new Field('A case file', 1, contents, lines)
    const advice =
      'Check the indentation, and put text that has a colon or starts with a quotation mark after >, on lines of its own.'
    throw new BadLine(
      lines.linePos(error.pos[0]).line,
      `This is not valid YAML (${plainText(error.message, 100)}). ${advice}`,
    )
  }

  fail(cause: string): never {
    throw new BadLine(this.line, cause)
  }

  get isBlank(): boolean {
    return (
      this.node === null ||
      (isScalar(this.node) &&
        ['', 'none', 'null', '~'].includes(String(this.node.value).trim().toLowerCase()))
    )
  }

  get isText(): boolean {
    return isScalar(this.node)
  }

  get isMap(): boolean {
    return isMap(this.node)
  }

  private child(name: string, at: ParsedNode | null, node = at): Field {
    return new Field(name, at ? this.lines.linePos(at.range[0]).line : this.line, node, this.lines)
  }

  entries(): [key: Field, value: Field][] {
    if (!isMap(this.node)) this.fail(`${this.name} is written as lines of "key: value".`)
    return this.node.items.map(({ key, value }) => {
      const name = this.child('A key', key)
      return [name, this.child(quoted(name.scalar()), key, value)]
    })
  }

  /** The fields of a map, by the first of each key's spellings. */
  fields<Key extends string>(spellings: Record<Key, string>): Partial<Record<Key, Field>> {
    const keys = Object.keys(spellings) as Key[]
    const fields: Partial<Record<Key, Field>> = {}
    for (const [written, field] of this.entries()) {
      const name = folded(written.scalar())
      const key = keys.find(
        (key) => key === name || (name !== '' && spellings[key].split(' ').includes(name)),
      )
      if (!key) return field.fail(`${field.name} is not a key here. The keys are ${listOf(keys)}.`)
      if (fields[key]) field.fail(`${field.name} was already given on line ${fields[key].line}.`)
      fields[key] = field
    }
    return fields
  }

  items(name: string): Field[] {
    if (this.isBlank) return []
    return isSeq(this.node)
      ? this.node.items.map((item) => this.child(name, item))
      : [this.child(name, this.node)]
  }

  scalar(): string {
    if (this.node === null) return ''
    return isScalar(this.node)
      ? String(this.node.value ?? '').trim()
      : this.fail(`${this.name} takes one plain value.`)
  }

  /** Prose, in which only a blank line starts a paragraph. */
  text(longest: number): string | undefined {
    const { node } = this
    const written = this.scalar()
    if (isScalar(node) && node.type === 'PLAIN' && /^\d/.test(node.comment ?? ''))
      this.fail('A # starts a comment, which would cut this text short. Put the text in quotation marks.')
    const text = written
      .split(isScalar(node) && node.type === 'BLOCK_LITERAL' ? /\n\s*\n/ : /\n+/)
      .map((paragraph) => paragraph.replace(/\s+/g, ' ').trim())
    if (text.join('\n').length > longest) this.fail(`${this.name} has at most ${longest} characters.`)
    return text.map((paragraph) => plainText(paragraph, longest)).join('\n') || undefined
  }

  private numberIn(word: string): number {
    const named = word === 'none' ? 0 : NUMBER_WORDS.indexOf(word)
    if (named >= 0) return named
    return /^\+?\d{1,6}(\.0*)?$/.test(word)
      ? Number(word)
      : this.fail(`${this.name} needs a whole number, not ${quoted(word)}.`)
  }

  number(): number {
    return this.numberIn(this.scalar().normalize('NFKC').toLowerCase())
  }

  /** A list, or one line with any separators. Only a `walk` takes dashes, since elsewhere 3-6 may mean four rooms. */
  numbers(walk = false): number[] {
    return this.items(this.name).flatMap((item) => {
      const written = item.scalar().normalize('NFKC').toLowerCase()
      const text = walk ? written.replace(/->|[-–—>→]|\bto\b/g, ' ') : written
      if (/\d ?[-–—] ?\d/.test(text))
        item.fail(`${quoted(written)} could be two rooms or a range. List each room.`)
      return text
        .split(/[\s,;|/&]+|\band\b/)
        .filter(Boolean)
        .map((word) => item.numberIn(word))
    })
  }

  /** Null if it says neither. */
  answer(): boolean | null {
    const word = folded(this.scalar())
    return YES.includes(word) ? true : NO.includes(word) ? false : null
  }
}
