import { IMPORT_LIMITS } from './contract/imports'
import { Refusal } from './refusal'

/** Which files of a folder or a zip an import reads. */

/** Those that can be part of a hArM saga. */
export const DATA_FILE = /\.(?:ya?ml|json|csv)$/i
export const PAGE_FILE = /\.(?:md|markdown|txt|text|wiki|mediawiki|html?|csv|tsv)$/i

export const isFolderFile = (path: string): boolean =>
  (DATA_FILE.test(path) || PAGE_FILE.test(path)) && !/(?:^|\/)(?:\.|__MACOSX\/)/.test(path)

/** A hArM saga may have a whole generated site beside it, so pages that are too many do not stand in its way. */
export const folderFiles = <File extends { path: string; size: number }>(
  name: string,
  all: File[],
): File[] => {
  const excess = (files: File[]): string | false =>
    files.length > IMPORT_LIMITS.files
      ? `${IMPORT_LIMITS.files} files`
      : files.reduce((sum, { size }) => sum + size, 0) > IMPORT_LIMITS.unfoldedMegabytes * 2 ** 20 &&
        `${IMPORT_LIMITS.unfoldedMegabytes} MB`
  const wanted = all.filter(({ path }) => isFolderFile(path)).sort((a, b) => (a.path < b.path ? -1 : 1))
  const data = wanted.filter(({ path }) => DATA_FILE.test(path))
  const tooMuch = excess(wanted) || wanted.some(({ size }) => size > IMPORT_LIMITS.megabytes * 2 ** 20)
  const files = tooMuch && data.some(({ path }) => /\.ya?ml$/i.test(path)) ? data : wanted
  if (excess(files)) throw new Refusal(`${name} is over the limit of ${excess(files)}. Import it in parts.`)
  return files
}
