import { FOLDER_FILE, IMPORT_LIMITS, type Source, type SourceFile } from '#shared/contract/imports'

const checkSize = (name: string, size: number, megabytes: number): void => {
  if (size > megabytes * 1024 * 1024)
    throw new Error(`${name} is over the limit of ${megabytes} MB. Import it in parts.`)
}

export const sourceFrom = (file: File, name = file.name): Promise<SourceFile> =>
  new Promise((resolve, reject) => {
    checkSize(name, file.size, /\.json$/i.test(name) ? IMPORT_LIMITS.sagaMegabytes : IMPORT_LIMITS.megabytes)
    const reader = new FileReader()
    reader.onload = () => resolve({ name, base64: String(reader.result).split('base64,')[1] ?? '' })
    reader.onerror = () => reject(new Error(`${name} could not be read. Choose it again.`))
    reader.readAsDataURL(file)
  })

/** A folder as one source. Each file comes with its path, which starts with the folder's name. */
export const folderFrom = async (found: [path: string, file: File][]): Promise<Source> => {
  const name = found[0]?.[0].split('/')[0] ?? 'The folder'
  const wanted = found
    .filter(([path]) => FOLDER_FILE.test(path) && !path.includes('/.'))
    .sort(([a], [b]) => (a < b ? -1 : 1))
  if (wanted.length > IMPORT_LIMITS.files)
    throw new Error(`${name} is over the limit of ${IMPORT_LIMITS.files} files.`)
  checkSize(
    name,
    wanted.reduce((sum, [, file]) => sum + file.size, 0),
    IMPORT_LIMITS.unfoldedMegabytes,
  )
  return {
    name,
    files: await Promise.all(wanted.map(([path, file]) => sourceFrom(file, path.slice(name.length + 1)))),
  }
}

const gather = async (entry: FileSystemEntry, found: [string, File][]): Promise<void> => {
  if (entry.name.startsWith('.') || found.length > IMPORT_LIMITS.files) return
  if (entry.isFile && FOLDER_FILE.test(entry.name))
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
