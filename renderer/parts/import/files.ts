import { IMPORT_LIMITS, type Source, type SourceFile } from '#shared/contract/imports'
import { folderFiles, isFolderFile } from '#shared/folder-files'

const checkSize = (name: string, size: number, megabytes: number): void => {
  if (size > megabytes * 1024 * 1024)
    throw new Error(`${name} is over the limit of ${megabytes} MB. Import it in parts.`)
}

export const sourceFrom = (
  file: File,
  name = file.name,
  megabytes: number = /\.json$/i.test(name) ? IMPORT_LIMITS.sagaMegabytes : IMPORT_LIMITS.documentMegabytes,
): Promise<SourceFile> =>
  new Promise((resolve, reject) => {
    checkSize(name, file.size, megabytes)
    const reader = new FileReader()
    reader.onload = () => resolve({ name, base64: String(reader.result).split('base64,')[1] ?? '' })
    reader.onerror = () => reject(new Error(`${name} could not be read. Choose it again.`))
    reader.readAsDataURL(file)
  })

/** A folder as one source. Each file comes with its path, which starts with the folder's name. */
export const folderFrom = async (found: [path: string, file: File][]): Promise<Source> => {
  const name = found[0]?.[0].split('/')[0] ?? 'The folder'
  const wanted = folderFiles(
    name,
    found.map(([path, file]) => ({ path: path.slice(name.length + 1), size: file.size, file })),
  )
  return { name, files: await Promise.all(wanted.map(({ path, file }) => sourceFrom(file, path))) }
}

const gather = async (entry: FileSystemEntry, found: [string, File][]): Promise<void> => {
  if (entry.name.startsWith('.') || found.length > 20 * IMPORT_LIMITS.files) return
  if (entry.isFile && isFolderFile(entry.name))
    found.push([
      entry.fullPath.slice(1),
      await new Promise((done, fail) => (entry as FileSystemFileEntry).file(done, fail)),
    ])
  if (!entry.isDirectory) return
  const reader = (entry as FileSystemDirectoryEntry).createReader()
  // A folder is read a hundred entries at a time.
  for (
    let some;
    (some = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail))).length;
  )
    for (const inner of some) await gather(inner, found)
}

/** The files and folders of a drop. Call it before the event ends. */
export const droppedSources = ({ items }: DataTransfer): Promise<Source>[] =>
  [...items].flatMap((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()]
    const found: [string, File][] = []
    if (entry?.isDirectory) return gather(entry, found).then(() => folderFrom(found))
    return file ? sourceFrom(file) : []
  })

/** The files of a drop, with those in its folders whose names are wanted. Call it before the event ends. */
export const droppedFiles = async ({ items }: DataTransfer, wanted: RegExp): Promise<File[]> => {
  const found: [string, File][] = []
  const loose: File[] = []
  for (const [entry, file] of [...items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const))
    if (entry?.isDirectory) await gather(entry, found)
    else if (file) loose.push(file)
  return [...loose, ...found.flatMap(([path, file]) => (wanted.test(path) ? file : []))]
}
