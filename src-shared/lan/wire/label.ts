import { utf8ToBytes } from '@noble/hashes/utils.js'
import { plainText } from '../../base/text'
import { LIMITS } from './limits'

const ALREADY_PLAIN = new RegExp(`^[!-~][ -~]{0,${LIMITS.labelCharacters - 1}}$`)

/** Plain text that fits a packet's label. */
export function plainLabel(text: string): string {
  if (ALREADY_PLAIN.test(text)) return text
  for (let limit = LIMITS.labelCharacters; ; limit--) {
    const label = plainText(text.trim(), limit) || 'nameless'
    if (utf8ToBytes(label).length <= LIMITS.labelBytes) return label
  }
}

export const labelFor = (name: string, host: string): string =>
  plainLabel(`${name.trim()}@${host.trim().replace(/\.local$/i, '')}`)

/** Labels by id. Those that would look alike gain as much of their ids as tells them apart. */
export function distinctLabels(labels: ReadonlyMap<string, string>): Map<string, string> {
  const alike = new Map<string, string[]>()
  for (const [id, label] of labels) {
    // Nor can a label pass for another by ending in a mark of its own.
    const look = label
      .normalize('NFKC')
      .replace(/[\s\p{Cf}]|#[0-9a-f]+\s*$/gu, '')
      .toLowerCase()
    if (!alike.has(look)) alike.set(look, [])
    alike.get(look)!.push(id)
  }
  const distinct = new Map(labels)
  for (const ids of alike.values()) {
    if (ids.length === 1) continue
    let length = 4
    while (new Set(ids.map((id) => id.slice(0, length))).size < ids.length) length++
    for (const id of ids) distinct.set(id, `${labels.get(id)} #${id.slice(0, length)}`)
  }
  return distinct
}
