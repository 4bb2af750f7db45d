import { readdir, readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { CONTENT_TYPES } from '../page-policy'

interface PageFile {
  type: string
  plain: Buffer
  gzipped: Buffer
}

/** By the path that asks for each. */
export type PageFiles = ReadonlyMap<string, PageFile>

/** This is how the page knows that there are tables behind it, with no request that a static server would refuse. */
const markedAsHosted = (html: Buffer) => Buffer.from(html.toString().replace('<html', '<html data-hosted'))

/** The whole page is read at the start, so that no request ever names a file on the disk. */
export async function readPageFiles(folder: string): Promise<PageFiles> {
  const files = new Map<string, PageFile>()
  for (const name of await readdir(folder)) {
    const type = CONTENT_TYPES[extname(name)]
    if (!type) continue
    const read = await readFile(join(folder, name))
    const plain = name === 'index.html' ? markedAsHosted(read) : read
    files.set(name === 'index.html' ? '/' : `/${name}`, {
      type,
      plain,
      gzipped: await promisify(gzip)(plain),
    })
  }
  return files
}
