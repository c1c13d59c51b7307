import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { writeWhole } from '#db/write-whole'
import { IMPORT_LIMITS, type Source, type SourceFile } from '#shared/contract/imports'
import { SHELF_FILE, SHELF_LIMIT_MB } from '#shared/contract/shelf'
import type { Download } from '#shared/contract/spec'
import { DATA_FILE, folderFiles, isFolderFile } from '#shared/folder-files'
import { Refusal } from '#shared/refusal'
import { codeOf } from '../failure'

const SOURCE_LIMIT_MB = 256

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the disk is full',
  EIO: 'the disk is failing or unplugged',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'it is a link that leads back to itself',
  EBUSY: 'another program has it open',
}

const attempt = <T>(what: string, work: () => T): T => {
  try {
    return work()
  } catch (cause) {
    const reason = REASONS[codeOf(cause)]
    throw reason ? new Refusal(`Cannot ${what}: ${reason}.`, { cause }) : cause
  }
}

export const readFile = (path: string, name = basename(path)): SourceFile =>
  attempt(`read ${path}`, () => {
    if (statSync(path).size > SOURCE_LIMIT_MB * 2 ** 20)
      throw new Refusal(`Cannot read ${path}: it is larger than ${SOURCE_LIMIT_MB} MB.`)
    return { name, base64: readFileSync(path, 'base64') }
  })

const MOST_LOOKED_AT = 20 * IMPORT_LIMITS.files

/** The paths, from the folder, of the files in it that an import reads. Links are not followed. */
const pathsIn = (folder: string): string[] => {
  const [folders, paths] = [[''], [] as string[]]
  let seen = 0
  for (const within of folders)
    for (const entry of readdirSync(join(folder, within), { withFileTypes: true })) {
      if (++seen > MOST_LOOKED_AT)
        throw new Refusal(
          `${folder} holds too many files. Name a folder within it, or a hArM saga’s own file.`,
        )
      if (entry.name.startsWith('.')) continue
      if (entry.isDirectory()) folders.push(`${within}${entry.name}/`)
      else if (entry.isFile() && isFolderFile(entry.name)) paths.push(within + entry.name)
    }
  return paths.sort()
}

/** Those of them that make up the source that the folder is. */
const sourcePathsIn = (folder: string): string[] => {
  const files = pathsIn(folder).map((path) => ({ path, size: statSync(join(folder, path)).size }))
  return folderFiles(basename(resolve(folder)), files).map(({ path }) => path)
}

/** hArM's paths start at the file's folder or the one above, and none may lead out of that. */
const beside = (path: string, named: string): string | undefined => {
  const [folder, wanted] = [dirname(resolve(path)), named.replaceAll('\\', '/')]
  const top = dirname(folder)
  return [resolve(top, wanted), resolve(folder, wanted), resolve(folder, basename(wanted))]
    .filter((one) => DATA_FILE.test(one) && !relative(top, one).startsWith('..') && existsSync(one))
    .sort((a, b) => Number(dirname(b) === folder) - Number(dirname(a) === folder))[0]
}

/** A file with those that it needs, or a folder with all that might be needed. */
export const readSource = async (
  path: string,
  needs: (file: SourceFile) => Promise<string[]>,
): Promise<Source> => {
  const name = basename(resolve(path))
  let size = 0
  const readPart = (from: string, as: string): SourceFile => {
    size += attempt(`read ${from}`, () => statSync(from).size)
    if (size > IMPORT_LIMITS.unfoldedMegabytes * 2 ** 20)
      throw new Refusal(`${name} is over the limit of ${IMPORT_LIMITS.unfoldedMegabytes} MB.`)
    return readFile(from, as)
  }
  if (attempt(`read ${path}`, () => statSync(path).isDirectory()))
    return {
      name,
      files: attempt(`read ${path}`, () => sourcePathsIn(path)).map((one) => readPart(join(path, one), one)),
    }
  const main = readFile(path)
  const files = new Map([[resolve(path), main]])
  for (const file of files.values())
    for (const named of (await needs(file)).slice(0, IMPORT_LIMITS.files)) {
      const found = beside(path, named)
      if (found && !files.has(found)) files.set(found, readPart(found, named))
    }
  return files.size > 1 ? { name, files: [...files.values()] } : main
}

export const makeFolder = (folder: string): void => {
  try {
    mkdirSync(folder, { recursive: true })
  } catch (cause) {
    throw new Refusal(`Cannot make the folder ${folder}. Choose another name.`, { cause })
  }
}

/** Replaces what is there, unless that is a saga: this one under any name, or another by its ending. */
export const writeDownload = (path: string, { base64 }: Download, sagaPath: string): void =>
  attempt(`write ${path}`, () => {
    const there = statSync(path, { bigint: true, throwIfNoEntry: false })
    const saga = statSync(sagaPath, { bigint: true })
    if (there && (/\.saga$/i.test(path) || (there.dev === saga.dev && there.ino === saga.ino)))
      throw new Refusal(`Cannot write ${path}: it is a saga file. Choose another name.`)
    writeWhole(path, Buffer.from(base64, 'base64'))
  })

/** The books at a path: the file itself, or those of a folder. Each is read when it is asked for. */
export const booksAt = (path: string): (() => SourceFile)[] => {
  const inFolder = (): string[] =>
    pathsIn(path)
      .filter((one) => SHELF_FILE.test(one))
      .map((one) => join(path, one))
  const paths = attempt(`read ${path}`, () => (statSync(path).isDirectory() ? inFolder() : [path]))
  if (!paths.length) throw new Refusal(`${path} holds no Markdown or text files.`)
  const large = paths.find((one) => statSync(one).size > SHELF_LIMIT_MB * 2 ** 20)
  if (large) throw new Refusal(`${large} is over the limit of ${SHELF_LIMIT_MB} MB for one book.`)
  return paths.map((one) => () => readFile(one))
}
