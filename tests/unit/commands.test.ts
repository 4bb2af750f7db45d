import { describe, expect, it } from 'vitest'
import { COMMAND_NAMES, commandForWord, COMMANDS, wordsFor } from '../../src-shared/words/commands'
import { beginsALine, keysOf, rebind, REBINDABLE, usLabelOf } from '../../src-shared/words/key-bindings'

const MODES = ['case', 'cold', 'match'] as const
const key = (code: string, types = code) => ({ code, key: types })

describe('the table of commands', () => {
  it.each(MODES)('gives each word of a %s one meaning, and leaves its first key to the line', (mode) => {
    for (const name of COMMAND_NAMES) {
      for (const word of wordsFor(name, mode)) {
        expect(commandForWord(word, mode), word).toBe(name)
        expect(beginsALine(key('', word[0])), word).toBe(true)
      }
    }
  })

  it('gives no two menu items one shortcut', () => {
    const shortcuts = COMMAND_NAMES.flatMap((name) => COMMANDS[name].menu?.[2] ?? [])
    expect(shortcuts).toEqual([...new Set(shortcuts)])
  })

  it.each(REBINDABLE)('starts %s on a key that Settings would accept', (name) => {
    const [code] = keysOf(name, {})
    expect(rebind({}, name, key(code, usLabelOf(code)))).toMatchObject({ ok: true })
    expect(COMMANDS[name].does).toBeTruthy()
  })
})

describe('rebinding', () => {
  it('moves the ordinary key, frees the old one, and keeps the function key', () => {
    const { value } = rebind({}, 'draw', key('Insert'))
    expect(keysOf('draw', value)).toEqual(['Insert', 'F5'])
    expect(rebind(value, 'hint', key('Space', ' '))).toMatchObject({ ok: true })
    expect(rebind(value, 'hint', key('Insert')).message).toContain('Draw or holster')
  })

  it('lets a case and a match use one key for different things', () => {
    expect(rebind({}, 'rest', key('Comma', ','))).toMatchObject({ ok: true })
    expect(rebind({}, 'draw', key('Comma', ',')).message).toContain('Notebook')
  })

  it.each([
    ['KeyS', 's', 'key-types'],
    ['Numpad5', '5', 'key-types'],
    // The same position is a free key on a US keyboard.
    ['Semicolon', 'm', 'key-types'],
    ['F1', 'F1', 'key-taken'],
    ['Enter', 'Enter', 'key-taken'],
    ['NumpadEnter', 'Enter', 'key-taken'],
    ['Numpad4', 'ArrowLeft', 'key-taken'],
    ['ArrowUp', 'ArrowUp', 'key-taken'],
    ['CapsLock', 'CapsLock', 'key-taken'],
  ])('refuses %s, which gives %s', (code, types, error) => {
    expect(rebind({}, 'draw', key(code, types))).toMatchObject({ error })
  })
})
