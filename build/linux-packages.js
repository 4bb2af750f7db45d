import { chmodSync, cpSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ROOT } from './checkout.js'
import { isOnPath, outputOf, run, tell } from './programs.js'

// electron-builder's own deb and tar.gz targets download their tools, so these are made with the system's.

/** @typedef {{ name: string, version: string, description: string, author: string }} Manifest */

/** @param {string} dist @param {Manifest} manifest @param {string[]} libraries */
export function makeLinuxPackages(dist, manifest, libraries) {
  const tree = join(dist, 'tree')
  const opt = join(tree, 'opt')
  mkdirSync(opt, { recursive: true })
  renameSync(
    join(dist, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`),
    join(opt, manifest.name),
  )
  run('chmod', ['-R', 'u=rwX,go=rX', tree])

  const tarball = join(dist, `${manifest.name}-${manifest.version}-linux-${process.arch}.tar.gz`)
  run('tar', ['--owner=0', '--group=0', '-czf', tarball, '-C', opt, manifest.name])
  tell(`Made ${tarball}`)

  if (isOnPath('dpkg-deb')) makeDeb(dist, tree, manifest, libraries)
  else tell('There is no dpkg-deb here, so no .deb was made.')
  rmSync(tree, { recursive: true })
}

/** @param {string} dist @param {string} tree @param {Manifest} manifest @param {string[]} libraries */
function makeDeb(dist, tree, { name, version, description, author }, libraries) {
  /** @param {string} path */
  const inTree = (path) => {
    mkdirSync(dirname(join(tree, path)), { recursive: true })
    return join(tree, path)
  }
  const copies = {
    'build/linux/wumpus-noir.desktop': `usr/share/applications/${name}.desktop`,
    'build/icon.png': `usr/share/icons/hicolor/512x512/apps/${name}.png`,
    'build/icon.svg': `usr/share/icons/hicolor/scalable/apps/${name}.svg`,
    LICENSE: `usr/share/doc/${name}/copyright`,
    'build/linux/postinst': 'DEBIAN/postinst',
    'build/linux/postrm': 'DEBIAN/postrm',
  }
  for (const [from, to] of Object.entries(copies)) cpSync(join(ROOT, from), inTree(to))
  symlinkSync(`/opt/${name}/bin/${name}`, inTree(`usr/bin/${name}`))

  const architecture = outputOf('dpkg', ['--print-architecture']).trim()
  const control = {
    Package: name,
    Version: version,
    Architecture: architecture,
    Maintainer: author,
    'Installed-Size': parseInt(outputOf('du', ['-sk', tree])),
    // Newer releases renamed some libraries with t64, and there a stand-in may answer to the old name.
    Depends: libraries
      .map((library) => (/gtk|asound/.test(library) ? `${library}t64 | ${library}` : library))
      .join(', '),
    Section: 'games',
    Priority: 'optional',
    Description: description,
  }
  writeFileSync(
    inTree('DEBIAN/control'),
    Object.entries(control)
      .map(([field, value]) => `${field}: ${value}\n`)
      .join(''),
  )

  run('chmod', ['-R', 'u=rwX,go=rX', tree])
  // Where an ordinary user may not make namespaces, Chromium's sandbox is set up by this helper.
  chmodSync(inTree(`opt/${name}/chrome-sandbox`), 0o4755)
  const deb = join(dist, `${name}_${version}_${architecture}.deb`)
  run('dpkg-deb', ['--root-owner-group', '-Zgzip', '-z6', '--build', tree, deb])
  tell(`Made ${deb}`)
}
