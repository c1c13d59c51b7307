appId: app.sagakeeper.desktop
directories:
  output: dist
# renderer/icon.svg, drawn at 1024 pixels. Each system's icons are made from it.
icon: build/icon.png
files:
  - out/main/**
  - out/preload/**
  - out/renderer/**
  - out/turn/**
  - db/migrations/**
  # Built for Node 20 alone, so Electron must never load it.
  - '!**/node_modules/better-sqlite3-node20/**'
  - '!**/node_modules/better-sqlite3/{deps,src}/**'
# better-sqlite3 ships binaries that serve Node and Electron alike. None can load from inside the archive.
npmRebuild: false
asarUnpack:
  - '**/*.node'
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Changing a fuse breaks the signature without which an Apple silicon Mac runs nothing.
  resetAdHocDarwinSignature: true
fileAssociations:
  - ext: saga
    name: Saga
    description: Saga Keeper saga
    mimeType: application/x-saga
    role: Editor
publish: null
mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.role-playing-games
  minimumSystemVersion: '13.0'
win:
  target: nsis
nsis:
  oneClick: false
  # Windows registers the file association only for the whole machine.
  perMachine: true
linux:
  target: AppImage
  category: Game
  executableName: saga-keeper-desktop
# The default AppImage needs libfuse2, which new systems lack, and always turns the sandbox off.
toolsets:
  appimage: '1.0.3'
