import type { Ahead, ImportReport, ImportReview, imports, Source } from '#shared/contract/imports'
import type { Parsed } from '#shared/contract/index'
import { Refusal } from '#shared/refusal'
import { counted } from '#shared/words'
import type { Command } from '../mending/mend'
import type { Saga } from '../saga'
import { done, type Handlers } from './handler'

/** Reads the sources before any transaction opens. The readers load late, since most runs import nothing. */
const reading = async (
  saga: Saga,
  { sources, as }: { sources: readonly Source[]; as?: Ahead },
): Promise<() => ImportReview> => {
  const [{ readSources }, { takeIn }] = await Promise.all([
    import('#import/source'),
    import('../import/index'),
  ])
  const given = await readSources(sources)
  return () => takeIn(saga, given, as)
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

/** An import is a command once its sources have been read. */
export const importing = async (
  saga: Saga,
  asked: Parsed<'import.commit'>,
): Promise<Command<ImportReport>> => {
  const take = await reading(saga, asked)
  return {
    method: 'import.commit',
    work: () => ({ label: labelFor(asked.sources), value: allOrNothing(take()) }),
  }
}

export const importHandlers: Handlers<typeof imports> = {
  'import.needs': async (_, { file }) => (await import('#import/harm/files')).pathsNamedBy(file),
  'import.review': async ({ saga }, asked) => saga.rehearse(await reading(saga, asked)),
  'import.preview': async ({ saga }, asked) => allOrNothing(saga.rehearse(await reading(saga, asked))),
  'import.commit': async ({ saga }, asked) => saga.act((await importing(saga, asked)).work),
  'import.waiting': (saga) => [...saga.undated('waiting')].map(([key, rows]) => ({ ...rows, key })),
  'import.discard': (saga, { key }) => {
    saga.setUndated('waiting', key, null)
    return done('discard unread rows')
  },
}
