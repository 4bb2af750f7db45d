/** A record of the database. Keys share drawers, since a browser reads a few large records far faster than many small ones. */
export interface Drawer {
  name: string
  /** Counts the changes to the whole database, up to the last one in this drawer. */
  revision: number
  files: Record<string, { text: string; revision: number }>
}

const DRAWERS_A_FOLDER = 256

const folderOf = (key: string) => key.slice(0, key.lastIndexOf('/') + 1)

function drawerOf(key: string): string {
  let hash = 0
  for (let at = 0; at < key.length; at++) hash = (hash * 31 + key.charCodeAt(at)) % 65521
  return `${folderOf(key)}${hash % DRAWERS_A_FOLDER}`
}

/** A tab's copy of the database, under the changes that it has yet to store. */
export class Drawers {
  revision = 0
  private readonly stored = new Map<string, Drawer>()
  /** A null text removes its key. */
  private readonly changes = new Map<string, { text: string | null; appended: boolean }>()

  get changed(): boolean {
    return this.changes.size > 0
  }

  textOf(key: string): string | null {
    const change = this.changes.get(key)
    const stored = this.fileAt(key)?.text ?? null
    if (!change) return stored
    return change.appended ? (stored ?? '') + change.text : change.text
  }

  revisionOf(key: string): number | null {
    return this.changes.has(key) ? null : (this.fileAt(key)?.revision ?? null)
  }

  keysIn(folder: string): string[] {
    const drawers = [...this.stored.values()].filter(({ name }) => name.startsWith(folder))
    const changed = [...this.changes.keys()].filter((key) => key.startsWith(folder))
    const keys = new Set([...drawers.flatMap(({ files }) => Object.keys(files)), ...changed])
    return [...keys].filter((key) => this.changes.get(key)?.text !== null)
  }

  set(key: string, text: string | null): void {
    this.changes.set(key, { text, appended: false })
  }

  append(key: string, text: string): void {
    const before = this.changes.get(key)
    this.changes.set(key, { text: (before?.text ?? '') + text, appended: before?.appended ?? true })
  }

  /** Takes in what the database holds. */
  adopt(drawers: readonly Drawer[]): void {
    for (const drawer of drawers) {
      this.stored.set(drawer.name, drawer)
      this.revision = Math.max(this.revision, drawer.revision)
    }
  }

  /** What was written while the database could not be read must not replace what turns out to be there. */
  dropOverwrites(): void {
    for (const [key, { appended }] of this.changes)
      if (!appended && this.fileAt(key)) this.changes.delete(key)
  }

  forgetStored(): void {
    this.stored.clear()
    this.revision = 0
  }

  /** The drawers to put in the database, and what to call once they are there. */
  toStore(): { drawers: Drawer[]; done(): void } {
    const revision = this.revision + 1
    const taken = [...this.changes]
    const drawers = new Map<string, Drawer>()
    for (const [key] of taken) {
      const name = drawerOf(key)
      if (!drawers.has(name))
        drawers.set(name, { name, revision, files: { ...this.stored.get(name)?.files } })
      const { files } = drawers.get(name)!
      const text = this.textOf(key)
      if (text === null) Reflect.deleteProperty(files, key)
      else files[key] = { text, revision }
    }
    const done = () => {
      for (const [key, change] of taken) {
        if (this.changes.get(key) === change) this.changes.delete(key)
        // It has changed again meanwhile, and lines that are now stored must not be appended twice.
        else this.set(key, this.textOf(key))
      }
      this.adopt([...drawers.values()])
    }
    return { drawers: [...drawers.values()], done }
  }

  private fileAt(key: string) {
    return this.stored.get(drawerOf(key))?.files[key]
  }
}
