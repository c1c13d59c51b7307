import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { errorCode } from './troubles'

const IS_WINDOWS = process.platform === 'win32'

/** Milliseconds between tries, while a virus scanner or a sync tool holds a file. */
const PAUSES = [10, 20, 50, 100, 200, 400, 800, 1600]

/** Where a path leads through any links, whether or not a file is there. */
export const realPath = (path: string): string => {
  try {
    return fs.realpathSync(path)
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') return path
    const isLink = fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
    return isLink ? realPath(resolve(realPath(dirname(path)), fs.readlinkSync(path))) : path
  }
}

/** The mark "read-only" is honoured even for an administrator. On a folder, Windows means something else by it. */
export const isWritable = (path: string): boolean => {
  try {
    fs.accessSync(path, fs.constants.W_OK)
    const stats = fs.statSync(path)
    return (stats.mode & 0o222) !== 0 || (IS_WINDOWS && stats.isDirectory())
  } catch {
    return false
  }
}

export const renamePatiently = (from: string, to: string): void => {
  for (const pause of PAUSES)
    try {
      return fs.renameSync(from, to)
    } catch (error) {
      if (!/^(EPERM|EACCES|EBUSY)$/.test(errorCode(error))) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause)
    }
  fs.renameSync(from, to)
}

const withFile = (path: string, flags: string, work: (file: number) => void): void => {
  const file = fs.openSync(path, flags)
  try {
    work(file)
  } finally {
    fs.closeSync(file)
  }
}

/** For what some systems and disks cannot do: sticks know no owners, and Windows flushes no folder. */
const ifPossible = (work: () => void): void => {
  try {
    work()
  } catch (error) {
    if (!errorCode(error)) throw error
  }
}

/**
 * The one way to write a file. It is written under another name and then renamed, so a full disk or a crash
 * leaves what was there. Links are followed, and permissions kept.
 * With `fresh` it replaces nothing. Without `flush` it does not wait for the disk, which suits a mere note.
 */
export const writeWhole = (
  path: string,
  content: Uint8Array | string,
  { fresh = false, flush = true } = {},
): void => {
  const there = fs.statSync(path, { throwIfNoEntry: false })
  // A pipe or a terminal cannot be replaced, and has nothing to lose.
  if (there && !there.isFile()) return fs.writeFileSync(path, content, { flag: fresh ? 'wx' : 'w' })
  if (there && !isWritable(path)) throw Object.assign(new Error(`${path} is read-only.`), { code: 'EACCES' })
  const target = realPath(path)
  const partial = join(dirname(target), `.saga-keeper-${randomBytes(6).toString('hex')}.partial`)
  const made = [partial]
  try {
    withFile(partial, 'wx', (file) => {
      if (there) ifPossible(() => fs.fchownSync(file, there.uid, there.gid))
      if (there) ifPossible(() => fs.fchmodSync(file, there.mode))
      fs.writeFileSync(file, content)
      if (flush) fs.fsyncSync(file)
    })
    if (fresh) withFile(target, 'wx', () => made.push(target))
    renamePatiently(partial, target)
  } catch (error) {
    for (const file of made) ifPossible(() => fs.rmSync(file))
    throw error
  }
  if (flush) ifPossible(() => withFile(dirname(target), 'r', fs.fsyncSync))
}
