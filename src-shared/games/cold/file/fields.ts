import { isAlias, isMap, isScalar, isSeq, Scalar, type ParsedNode } from 'yaml'
import { listOf, plainText, quoted } from '../../../base/text'
import { cutsText, hidesRooms } from './comments'
import { BadLine, QUOTE_IT, readSource, withSigns, type Source } from './source'

// A file's values, as fields that know their line.

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ')
const BLANKS = ['', 'none', 'null', '~']
const YES = ['true', 'yes', 'y', 'on']
const NO = ['false', 'no', 'n', 'off']

/** Letter case, spaces and punctuation make no difference to a key or a name. */
export const folded = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '')

export class Field {
  constructor(
    readonly name: string,
    private readonly offset: number,
    private readonly node: ParsedNode | null,
    private readonly source: Source,
  ) {}

  static of(written: string): Field {
    const source = readSource(written)
    return new Field('A case file', 0, source.contents, source)
  }

  get line(): number {
    return this.source.lineAt(this.offset)
  }

  /** What a writer should know of the texts that have been read. */
  get remarks(): string[] {
    const { doubtful, comments } = this.source
    return [...doubtful]
      .sort((a, b) => a - b)
      .map(
        (line) =>
          `Line ${line}: ${quoted(`#${comments.get(line)!.text}`)} is a comment, and no part of the text.`,
      )
  }

  fail(cause: string): never {
    throw new BadLine(this.line, cause)
  }

  get isBlank(): boolean {
    return this.node === null || (isScalar(this.node) && BLANKS.includes(this.scalar().toLowerCase()))
  }

  get isText(): boolean {
    return isScalar(this.node)
  }

  get isMap(): boolean {
    return isMap(this.node)
  }

  private child(name: string, at: ParsedNode | null, node = at): Field {
    return new Field(name, at?.range[0] ?? this.offset, node, this.source)
  }

  /** Some of its text, to be read as if it were all. */
  part(text: string): Field {
    return new Field(
      this.name,
      this.offset,
      Object.assign(new Scalar(text), { range: this.node!.range }) as ParsedNode,
      this.source,
    )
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
    const { node } = this
    if (node === null) return ''
    if (isAlias(node)) this.swallowed('*')
    if (!isScalar(node)) this.fail(`${this.name} takes one plain value.`)
    const value = withSigns(String(node.value ?? '')).trim()
    if (node.tag && !node.tag.startsWith('tag:yaml.org')) this.swallowed('!')
    if (node.anchor && (value === '' || /[\d,.]/.test(node.anchor))) this.swallowed('&')
    return value
  }

  private swallowed(sign: string): never {
    this.fail(`YAML would drop the word that starts with ${sign}. ${QUOTE_IT}`)
  }

  private get lastLine(): number {
    return this.node ? Math.max(this.line, this.source.lineAt(this.node.range[1] - 1)) : this.line
  }

  /** Files that are already written rely on a # starting a remark, so only one that stands hard by a number is refused. */
  private noteCutText(kept: string): void {
    const { node, lastLine, source } = this
    if (isScalar(node) && node.type !== 'PLAIN') return
    const after = source.comments.get(lastLine)
    // A wrapped line may start with the #.
    const below = source.comments.get(lastLine + 1)
    const isWrapped = below?.before.trim() === '' && below.before.length > source.columnAt(this.offset)
    const line =
      after && cutsText(after, kept, true)
        ? lastLine
        : isWrapped && cutsText({ ...below, before: ' ' }, kept, false) && lastLine + 1
    if (!line) return
    if (/^\d/.test(node?.comment ?? ''))
      throw new BadLine(line, `A # starts a comment, which would cut this text short. ${QUOTE_IT}`)
    source.doubtful.add(line)
  }

  private refuseHiddenRooms(): void {
    for (const line of new Set([this.line, this.lastLine])) {
      const comment = this.source.comments.get(line)
      if (comment && hidesRooms(comment, this.isText && this.scalar() === ''))
        throw new BadLine(
          line,
          `A # starts a comment, which would leave out ${quoted(`#${comment.text}`)}. Write numbers without it.`,
        )
    }
  }

  /** Prose, in which only a blank line starts a paragraph. */
  text(longest: number): string | undefined {
    const { node } = this
    if (node && !isScalar(node) && !isAlias(node))
      this.fail(`${this.name} takes plain text, and YAML reads this as a list or as keys. ${QUOTE_IT}`)
    if (isScalar(node) && node.anchor) this.swallowed('&')
    const written = this.scalar()
    this.noteCutText(written)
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
    if (this.scalar() === '') this.refuseHiddenRooms()
    return this.numberIn(this.scalar().normalize('NFKC').toLowerCase())
  }

  /** A list, or one line with any separators. Only a `walk` takes dashes, since elsewhere 3-6 may mean four rooms. */
  numbers(walk = false): number[] {
    this.refuseHiddenRooms()
    return this.items(this.name).flatMap((item) => {
      item.refuseHiddenRooms()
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
