import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { newSaga } from '../support/saga'

export const table = (name) => readFileSync(join(import.meta.dirname, 'tables', name), 'utf8')

export const sourcesOf = (texts) =>
  texts.map((text) => (typeof text === 'string' ? { name: 'notes.txt', text } : text))

/** An empty saga, with shorthands for importing texts and reading the result. */
export const importing = async (options = {}) => {
  const saga = await newSaga(options)
  const { call } = saga
  return {
    ...saga,
    take: (...texts) => call('import.commit', { sources: sourcesOf(texts) }),
    review: (...texts) => call('import.review', { sources: sourcesOf(texts) }),
    sheet: async (name) => {
      const { id } = (await call('people.list')).find((who) => who.name.startsWith(name))
      return call('people.sheet', { id })
    },
    books: async () =>
      (await call('library.list')).map(({ title, kind, subject, level, quality }) =>
        [title, kind, subject, level ?? '-', quality ?? '-'].join('|'),
      ),
    vis: async (at = undefined) =>
      Object.fromEntries(Object.entries((await call('vis.view', { at })).all).filter(([, pawns]) => pawns)),
  }
}

/** A file in the form that players write it, as a source. */
export const input = (name) => ({
  name,
  base64: readFileSync(join(import.meta.dirname, 'inputs', name), 'base64'),
})
