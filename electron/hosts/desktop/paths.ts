import { resolve } from 'node:path'

/** The file that the app was started on. From a checkout, the first argument is the app's own folder. */
export const sagaIn = (argv: readonly string[], packaged: boolean): string | undefined => {
  const file = argv.filter((argument) => !argument.startsWith('-'))[packaged ? 1 : 2]
  return file && resolve(file)
}

/** Not every system's dialog adds the ending. */
export const withSagaEnding = (path: string): string => (/\.saga$/i.test(path) ? path : `${path}.saga`)

/** A saga's name as a file's, on any system. */
export const fileNameFor = (name: string): string =>
  withSagaEnding(name.replace(/[\\/:*?"<>|\p{Cc}\s]+/gu, ' ').replace(/^[. ]+|[. ]+$/g, '') || 'Saga')
