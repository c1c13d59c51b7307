import { coverOf } from '#rules/game/books/cover'
import type { library } from '#shared/contract/books'
import { catalogueOf, readingList } from '../library/catalogue'
import { bookPage } from '../library/history'
import { viewAt } from '../run'
import type { Handlers } from './handler'

export const libraryHandlers: Handlers<typeof library> = {
  'library.catalogue': (saga, { at }) => catalogueOf(viewAt(saga, at).state),
  'library.book': (saga, { id, at = saga.info.current }) => bookPage(saga, id, at),
  'library.reader': (saga, { who, at }) => readingList(viewAt(saga, at), who),
  'library.cover': (saga, { at }) => coverOf(viewAt(saga, at)),
}
