import {
  type Ahead,
  type ImportReport,
  type ImportReview,
  type imports,
  PASTED,
  type Source,
} from '#shared/contract/imports'
import type { Parsed } from '#shared/contract/index'
import { Refusal } from '#shared/refusal'
import { counted, listed } from '#shared/words'
import { contentsOf } from '#saga/import/summary'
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

/** A file goes by its name, and a paste by what it holds. */
const labelFor = ({ sources }: ImportReview): string => {
  const names = sources.map(
    (one) => (one.name.startsWith(PASTED) && contentsOf(one)) || one.name.replace(/^.*[\\/]/, ''),
  )
  return `import ${names.length > 2 ? `${names[0]} and ${names.length - 1} more` : listed(names)}`
}

/** An import is a command once its sources have been read. */
export const importing = async (
  saga: Saga,
  asked: Parsed<'import.commit'>,
): Promise<Command<ImportReport>> => {
  const take = await reading(saga, asked)
  return {
    method: 'import.commit',
    work() {
      const review = take()
      return { label: labelFor(review), value: allOrNothing(review) }
    },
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
