import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs'

/** Writes under another name and then renames, so that `path` is never seen half written. */
export const writeWhole = (path: string, content: Uint8Array | string): void => {
  const partial = `${path}.${process.pid}.partial`
  const file = openSync(partial, 'w')
  try {
    try {
      writeFileSync(file, content)
      fsyncSync(file)
    } finally {
      closeSync(file)
    }
    renameSync(partial, path)
  } finally {
    rmSync(partial, { force: true })
  }
}
