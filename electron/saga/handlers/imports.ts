import type { ImportReport, imports, Source } from '#shared/contract/imports'
import { Refusal } from '#shared/refusal'
import { counted } from '#shared/words'
import { takeIn } from '../import/index'
import type { Saga } from '../saga'
import type { Handlers } from './handler'

const allOrNothing = (saga: Saga, sources: readonly Source[]): ImportReport => {
  const { summary, warnings, problems } = takeIn(saga, sources)
  const [first, ...more] = problems
  if (first)
    throw new Refusal(
      more.length ? `${first} ${counted(more.length, 'more row needs', 'more rows need')} mending.` : first,
    )
  return { summary, warnings }
}

const labelFor = ([first, ...more]: readonly Source[]): string =>
  more.length ? `import ${more.length + 1} files` : `import ${first?.name.replace(/^.*[\\/]/, '')}`

export const importHandlers: Handlers<typeof imports> = {
  'import.review': ({ saga }, { sources }) => saga.rehearse(() => takeIn(saga, sources)),
  'import.preview': ({ saga }, { sources }) => saga.rehearse(() => allOrNothing(saga, sources)),
  'import.commit': ({ saga }, { sources }) =>
    saga.act(() => ({ label: labelFor(sources), value: allOrNothing(saga, sources) })),
}
