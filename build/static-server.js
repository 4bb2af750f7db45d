import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { extname, join } from 'node:path'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'

/** @type {Record<string, string>} */
const TEXT_TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
  '.md': 'text/plain; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
}
/** @type {Record<string, string>} */
const PACKED_TYPES = { '.png': 'image/png', '.woff': 'font/woff', '.woff2': 'font/woff2' }

/** Serves the files of one flat folder under the path `base`, with text compressed as GitHub Pages does. @param {string} folder */
export const staticServer = (folder, base = '/') =>
  createServer(async ({ url = '', headers }, response) => {
    const [path = ''] = url.split('?')
    const name = path === base ? 'index.html' : path.startsWith(base) && path.slice(base.length)
    const body = name && /^[\w.-]+$/.test(name) && (await readFile(join(folder, name)).catch(() => null))
    if (!body) return void response.writeHead(404).end('There is no such file.\n')
    const text = TEXT_TYPES[extname(name)]
    const gzipped = text && headers['accept-encoding']?.includes('gzip')
    response.writeHead(200, {
      'content-type': text ?? PACKED_TYPES[extname(name)] ?? 'application/octet-stream',
      // Every other file has its hash in its name, or seldom changes.
      'cache-control': /^(index\.html|sw\.js)$/.test(name) ? 'no-cache' : 'max-age=600',
      ...(gzipped && { 'content-encoding': 'gzip' }),
    })
    response.end(gzipped ? await promisify(gzip)(body) : body)
  })
