import type { Folder } from '#shared/contract/session'

export const pathIn = ({ path, separator }: Folder, name: string): string =>
  path.endsWith(separator) ? path + name : path + separator + name

/** A saga's name, less what some file system would refuse or read as a folder. */
export const fileNameFor = (name: string): string =>
  name
    .replace(/[\\/:*?"<>|\p{Cc}\s]+/gu, ' ')
    .slice(0, 60)
    .replace(/^[. ]+|[. ]+$/g, '') || 'Saga'

export const fileNameIn = (path: string): string => path.split(/[\\/]/).at(-1) ?? ''
