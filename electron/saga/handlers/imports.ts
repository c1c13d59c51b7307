import type { ImportReport, ImportReview, imports, Source } from '#shared/contract/imports'
import { Refusal } from '#shared/refusal'
import { counted } from '#shared/words'
import type { Saga } from '../saga'
import type { Handlers } from './handler'

/** Reads the sources before any transaction opens. The readers load late, since most runs import nothing. */
const reading = async (saga: Saga, sources: readonly Source[]): Promise<() => ImportReview> => {
  const [{ readSources }, { takeIn }] = await Promise.all([
    import('#import/source'),
    import('../import/index'),
  ])
  const given = await readSources(sources)
  return () => takeIn(saga, given)
}

const allOrNothing = ({ summary, warnings, problems }: ImportReview): ImportReport => {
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
  'import.needs': async (_, { file }) => (await import('#import/harm/files')).pathsNamedBy(file),
  'import.review': async ({ saga }, { sources }) => saga.rehearse(await reading(saga, sources)),
  'import.preview': async ({ saga }, { sources }) =>
    allOrNothing(saga.rehearse(await reading(saga, sources))),
  'import.commit': async ({ saga }, { sources }) => {
    const take = await reading(saga, sources)
    return saga.act(() => ({ label: labelFor(sources), value: allOrNothing(take()) }))
  },
}
