# `npm run package` stages the app in dist/app, and adds the Electron to use.
appId: org.wumpusnoir.game
productName: Wumpus Noir
copyright: The Wumpus Noir developers
directories:
  app: dist/app
  output: dist
  buildResources: build
files: ['**', '!**/node_modules/**']
icon: build/icon.png
electronLanguages: [en, en-US]
npmRebuild: false
publish: null
afterPack: build/after-pack.js

electronFuses:
  # On Linux and macOS the wumpus-noir command runs on the app's own Electron, as Node.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

linux:
  # The .deb and the .tar.gz are made from this folder by build/linux-packages.js.
  target: dir
  executableName: wumpus-noir
  category: Game
  extraFiles:
    - { from: build/linux/wumpus-noir, to: bin/wumpus-noir }
    - { from: build/linux/wumpus-noir.desktop, to: wumpus-noir.desktop }
    - { from: build/linux/apparmor-profile, to: resources/apparmor-profile }
    - { from: build/icon.png, to: wumpus-noir.png }

win:
  target: [nsis, zip]
  artifactName: wumpus-noir-${version}-windows-${arch}.${ext}
  extraFiles:
    # Staged by build/windows-command.js.
    - { from: dist/windows-command, to: . }
nsis:
  oneClick: false
  # A firewall rule needs an administrator. The zip is for those who have none.
  perMachine: true
  include: build/windows/firewall.nsh

mac:
  target: { target: dmg, arch: [arm64, x64] }
  artifactName: wumpus-noir-${version}-macos-${arch}.${ext}
  category: public.app-category.puzzle-games
  identity: '-'
  # The hardened runtime refuses libraries that are signed ad hoc.
  hardenedRuntime: false
  extendInfo:
    NSLocalNetworkUsageDescription: Wumpus Noir looks for other players on your local network, and lets guests join from their phones when you invite them.
  extraResources:
    - { from: build/macos/wumpus-noir, to: bin/wumpus-noir }
