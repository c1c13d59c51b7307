import { closeSync, openSync, readFileSync, statSync, writeSync } from 'node:fs'

/** Blanks a run of pages in the middle of a file, as a failing disk might. */
export const blankPages = (path: string) => {
  const file = openSync(path, 'r+')
  const pages = statSync(path).size / 4096
  writeSync(file, Buffer.alloc(4096 * 3), 0, 4096 * 3, Math.floor(pages / 3) * 4096)
  closeSync(file)
}

export const PORTRAIT = readFileSync(new URL('../fixtures/portrait.jpg', import.meta.url), 'base64')

export const textOf = (download: { base64: string }) => Buffer.from(download.base64, 'base64').toString()

export const names = async (call) => (await call('people.list')).map(({ name }) => name)

export const FORMAT_1 = new URL('../fixtures/format-1.saga', import.meta.url)
