import { z } from 'zod'
import type { Covenant } from '../covenant'
import type { CovenantRecord, RecordKind } from '../covenant-records'
import type { Season, SeasonName } from '../season'
import type { Total } from '../total'
import { at } from './people'
import { query } from './spec'

export interface RecordRow {
  id: string
  /** The entry that last wrote it. */
  entry: number
  since: Season
  until: Season | null
  record: CovenantRecord
  title: string
  /** Its other fields in words, by their labels. Empty ones are left out. */
  cells: Record<string, string>
  notes: string
  /** Of a Boon or Hook: the catalogue's line, if it is known, and the figures that it changes. */
  does?: { line: string | null; gives: string[] }
}

export interface CovenantSummary {
  season: SeasonName
  founded: number | null
  /** The Living Conditions that are usual in its season, if the covenant's are others. */
  usual: Pick<Covenant, 'livingConditions' | 'magusLivingConditions'> | null
  /** Points of Hooks less points of Boons; null with neither. */
  balance: Total | null
  problems: string[]
  /** What Boons and Hooks add to the Living Conditions that were typed. */
  health: { covenfolk: number; magi: number }
  /** The aura that its Boons and Hooks give, if some do and the covenant's is another. */
  aura: Pick<Covenant, 'realm' | 'aura'> | null
  /** The same for the pounds of each source of income. */
  incomes: number[] | null
  build: { total: Total; power: string; parts: Total[]; beyondLimits: string[] }
}

export interface Loyalty {
  points: Total
  base: Total
  score: number
}

export interface Budget {
  inhabitants: Total
  people: number
  categories: { name: string; gross: Total; saved: Total; net: number }[]
  spending: Total
  warnings: string[]
}

export interface AccountsView {
  treasury: number
  ledger: { id: number; season: Season; summary: string; pounds: number; balance: number }[]
  /** A year as things stand; null while the covenant keeps no accounts. */
  year: (Budget & { income: Total; surplus: Total; loyalty: Loyalty }) | null
}

export interface Service {
  who: string
  name: string
  seasons: { id: number; season: Season; summary: string }[]
}

export interface LanguageChart {
  languages: { name: string; speakers: number }[]
  /** Scores in the order of the languages. */
  people: { id: string; name: string; scores: number[] }[]
}

export const covenant = {
  /** Every record up to a season, those that have ended too, oldest first. */
  'covenant.records': query<Record<RecordKind, RecordRow[]>>()(z.object({ at })),
  'covenant.summary': query<CovenantSummary>()(z.object({ at })),
  'covenant.accounts': query<AccountsView>()(z.object({ at })),
  'covenant.service': query<Service[]>()(z.object({ at })),
  'covenant.languages': query<LanguageChart>()(z.object({ at })),
}
