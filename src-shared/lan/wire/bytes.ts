import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js'

declare const TextDecoder: new () => { decode(bytes: Uint8Array): string }

interface Cursor {
  bytes: Uint8Array
  at: number
}

/** One description of a field, for both writing and reading it. Numbers are big-endian. */
export interface Codec<T> {
  write(to: number[], value: T): void
  read(from: Cursor): T
}
export type ValueOf<C> = C extends Codec<infer T> ? T : never

const MALFORMED = new Error('malformed')

function take(from: Cursor, length: number): Uint8Array {
  if (from.at + length > from.bytes.length) throw MALFORMED
  return from.bytes.subarray(from.at, (from.at += length))
}

export function encode<T>(codec: Codec<T>, value: T): Uint8Array {
  const bytes: number[] = []
  codec.write(bytes, value)
  return Uint8Array.from(bytes)
}

/** Null if the bytes are not such a value.  Bytes after it are ignored. */
export function decode<T>(codec: Codec<T>, bytes: Uint8Array): T | null {
  try {
    return codec.read({ bytes, at: 0 })
  } catch (error) {
    if (error === MALFORMED) return null
    throw error
  }
}

function unsigned(size: number): Codec<number> {
  return {
    write(to, value) {
      for (let shift = 8 * (size - 1); shift >= 0; shift -= 8) to.push((value >>> shift) & 0xff)
    },
    read(from) {
      if (from.at + size > from.bytes.length) throw MALFORMED
      let value = 0
      for (let count = 0; count < size; count++) value = value * 256 + from.bytes[from.at++]!
      return value
    },
  }
}

export const u8 = unsigned(1)
export const u16 = unsigned(2)
export const u32 = unsigned(4)

export function checked<T>(codec: Codec<T>, holds: (value: T) => boolean): Codec<T> {
  return {
    write: codec.write,
    read(from) {
      const value = codec.read(from)
      if (!holds(value)) throw MALFORMED
      return value
    },
  }
}

export const mapped = <A, B>(codec: Codec<A>, read: (raw: A) => B, write: (value: B) => A): Codec<B> => ({
  write: (to, value) => codec.write(to, write(value)),
  read: (from) => read(codec.read(from)),
})

export const ranged = (codec: Codec<number>, least: number, most: number): Codec<number> =>
  checked(codec, (value) => value >= least && value <= most)

/** One byte: the value's place in the list. */
export const oneOf = <const T>(values: readonly T[]): Codec<T> =>
  mapped(
    ranged(u8, 0, values.length - 1),
    (index) => values[index]!,
    (value) => values.indexOf(value),
  )

export const flag = oneOf<boolean>([false, true])

export const hex = (length: number): Codec<string> => ({
  write: (to, value) => void to.push(...hexToBytes(value)),
  read: (from) => bytesToHex(take(from, length)),
})

export const raw = (length: number): Codec<Uint8Array> => ({
  write: (to, value) => void to.push(...value),
  read: (from) => take(from, length),
})

export const blob = (length: Codec<number>): Codec<Uint8Array> => ({
  write(to, value) {
    length.write(to, value.length)
    to.push(...value)
  },
  read: (from) => take(from, length.read(from)),
})

const utf8 = new TextDecoder()

export const text = (mostBytes: number): Codec<string> =>
  mapped(blob(ranged(u8, 0, mostBytes)), (bytes) => utf8.decode(bytes), utf8ToBytes)

export const optional = <T>(codec: Codec<T>): Codec<T | null> => ({
  write(to, value) {
    flag.write(to, value !== null)
    if (value !== null) codec.write(to, value)
  },
  read: (from) => (flag.read(from) ? codec.read(from) : null),
})

export function list<T>(codec: Codec<T>, least: number, most: number): Codec<T[]> {
  const count = ranged(u8, least, most)
  return {
    write(to, values) {
      count.write(to, values.length)
      for (const value of values) codec.write(to, value)
    },
    read(from) {
      const values: T[] = []
      for (let left = count.read(from); left > 0; left--) values.push(codec.read(from))
      return values
    },
  }
}

export function struct<Fields extends Record<string, Codec<unknown>>>(
  fields: Fields,
): Codec<{ [Name in keyof Fields]: ValueOf<Fields[Name]> }> {
  const entries = Object.entries(fields)
  return {
    write(to, value) {
      for (const [name, codec] of entries) codec.write(to, value[name])
    },
    read(from) {
      const value: Record<string, unknown> = {}
      for (const [name, codec] of entries) value[name] = codec.read(from)
      return value as { [Name in keyof Fields]: ValueOf<Fields[Name]> }
    },
  }
}

/** One of several structs, by the `type` that its first byte gives. */
export function variants<Shapes extends Record<string, Codec<object>>>(shapes: Shapes) {
  const tag = oneOf(Object.keys(shapes))
  return {
    write(to, value) {
      tag.write(to, value.type)
      shapes[value.type]!.write(to, value)
    },
    read(from) {
      const type = tag.read(from)
      return { type, ...shapes[type]!.read(from) }
    },
  } satisfies Codec<{ type: string }> as unknown as Codec<
    { [Type in keyof Shapes]: { type: Type } & ValueOf<Shapes[Type]> }[keyof Shapes]
  >
}
