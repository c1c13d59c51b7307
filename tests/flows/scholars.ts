import type { Page } from 'playwright/test'
import type { Args, Method, Value } from '#shared/contract/index'
import { seasonAt, type SeasonName } from '#shared/season'

type Call = <M extends Method>(method: M, args: Args<M>) => Promise<Value<M>>

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
export const field = (page: Page, label: string) =>
  page.getByRole('dialog').getByLabel(label, { exact: true })
export const when = (name: SeasonName, year: number) => seasonAt(name, year, 'spring')

/** Sets the scene for the library's and the vis stores' walk-throughs. */
export const stage = (call: Call) => ({
  magus: async (name: string, more: Record<string, number> = {}) => {
    const scores = Object.entries({ Latin: 5, 'Artes Liberales': 1, 'Magic Theory': 5, ...more }).map(
      ([subject, score]) => ({ name: subject, score }),
    )
    return (await call('people.add', { profile: { name }, sheet: { facts: { kind: 'magus' }, scores } })).id
  },
  record: async (event: Args<'journal.record'>['event'], at?: number) =>
    (await call('journal.record', { event, at })).id,
  closeYears: async (years: number) => {
    for (let year = 0; year < years; year++)
      await call('yearEnd.commit', { draft: await call('yearEnd.draft', {}) })
  },
})
