import type { ImportReport, imports, Source } from '#shared/contract/imports'
import { restore } from '../archive'
import type { Saga } from '../saga'
import type { Handlers } from './handler'

const take = (saga: Saga, sources: readonly Source[]): ImportReport => {
  for (const source of sources)
    restore(
      saga,
      JSON.parse('text' in source ? source.text : Buffer.from(source.base64, 'base64').toString()),
    )
  return { summary: sources.map(({ name }) => `${name}: a whole saga.`), warnings: [] }
}

export const importHandlers: Handlers<typeof imports> = {
  'import.preview': ({ saga }, { sources }) => saga.rehearse(() => take(saga, sources)),
  'import.commit': ({ saga }, { sources }) =>
    saga.act(() => ({ label: 'import', value: take(saga, sources) })),
}
