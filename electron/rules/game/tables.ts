import type { Form, Technique } from '#shared/arts'
import type { Book } from '#shared/book'
import type { AuraTime, Characteristic } from '#shared/character'
import { type Parameter, PARAMETERS } from '#shared/spell'

declare module '#rules/engine/ruleset' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface Tables extends BaseTables {}
}

export interface AgingRow {
  from: number
  /** `any` is one point of the player's choice; `crisis` fills Decrepitude to its next score. */
  result: 'none' | 'looks' | 'any' | 'crisis' | readonly Characteristic[]
}

export interface CrisisRow {
  from: number
  name: string
  easeFactor: number | null
  cureLevel: number | null
}

/** The Range, Duration and Target that the guidelines of some Arts assume. Without an Art, it is for all. */
export type SpellBase = { technique?: Technique; form?: Form } & Partial<Record<Parameter, string>>

export type Extraordinary =
  'nothing' | 'sideEffect' | 'noBenefit' | 'failure' | 'story' | 'discovery' | 'modified' | 'twice'

/** Xp that a source gives as it stands, in place of its Source Quality. For an adventure, the most for one subject. */
export type Awards = Partial<
  Record<'exposure' | 'practice' | 'training' | 'teaching' | 'teachingArt' | 'adventure', number>
>

/** The named figures and tables of the base rules, which an edition or a house rule may replace. */
export interface BaseTables {
  /** An Ability costs this many times what an Art of the same score does. */
  abilityCost: number
  exposure: number
  practice: number
  practiceAmongNatives: number
  practiceWithFeedback: number
  adventureCap: number
  trainingBase: number
  teachingBase: number
  onePupil: number
  twoPupils: number
  writingBase: number
  copyingBase: number
  freeSeasons: number
  agingOnset: number
  fatalDecrepitude: number
  awards: Awards
  /** The kinds of book that are written to be studied. */
  bookKinds: readonly Book['kind'][]
  doctorEaseFactor: number
  /** Levels of Lab Texts a season, for each point of the language or of Scribe. */
  labTextsWritten: number
  labTextsCopied: number
  /** Later rows override earlier ones. */
  spellBases: readonly SpellBase[]
  spellParameters: typeof PARAMETERS
  breakthroughs: Record<'minor' | 'major' | 'hermetic', number>
  insightEaseFactor: number
  extraordinaryResults: readonly { from: number; result: Extraordinary }[]
  sideEffects: readonly { from: number; text: string }[]
  modifiedEffects: readonly { from: number; text: string }[]
  aging: readonly AgingRow[]
  crises: readonly CrisisRow[]
  /** Warping Points a year, by the aura's level and the time spent in it. */
  auraWarping: readonly ({ level: number } & Record<Exclude<AuraTime, 'none'>, number>)[]
}

/** Core book, Long Term Events. Rows rise; the last whose `from` is reached applies. */
export const TABLES: BaseTables = {
  abilityCost: 5,
  exposure: 2,
  practice: 4,
  practiceAmongNatives: 8,
  practiceWithFeedback: 5,
  adventureCap: 5,
  trainingBase: 3,
  teachingBase: 3,
  onePupil: 6,
  twoPupils: 3,
  writingBase: 6,
  copyingBase: 6,
  freeSeasons: 2,
  agingOnset: 35,
  fatalDecrepitude: 5,
  awards: {},
  bookKinds: ['summa', 'tractatus'],
  doctorEaseFactor: 6,
  labTextsWritten: 20,
  labTextsCopied: 60,
  spellBases: [{ range: 'Personal', duration: 'Momentary', target: 'Individual' }],
  spellParameters: PARAMETERS,
  breakthroughs: { minor: 30, major: 45, hermetic: 60 },
  insightEaseFactor: 18,
  extraordinaryResults: [
    { from: 0, result: 'nothing' },
    { from: 5, result: 'sideEffect' },
    { from: 7, result: 'noBenefit' },
    { from: 8, result: 'failure' },
    { from: 9, result: 'story' },
    { from: 10, result: 'discovery' },
    { from: 11, result: 'modified' },
    { from: 12, result: 'twice' },
  ],
  sideEffects: [
    { from: 1, text: 'an exaggerated sigil' },
    { from: 2, text: 'a minor flaw' },
    { from: 4, text: 'a minor side effect' },
    { from: 6, text: 'a minor side benefit' },
    { from: 7, text: 'a major flaw' },
    { from: 8, text: 'a major side effect' },
    { from: 9, text: 'a major side benefit' },
    { from: 10, text: 'a fatal flaw' },
  ],
  modifiedEffects: [
    { from: 1, text: 'less range, duration, target or potency' },
    { from: 4, text: 'more range, duration, target or potency' },
    { from: 7, text: 'a restricted use' },
    { from: 9, text: 'a somewhat different effect' },
    { from: 11, text: 'a wholly different effect of the same Arts' },
  ],
  aging: [
    { from: -999, result: 'none' },
    { from: 3, result: 'looks' },
    { from: 10, result: 'any' },
    { from: 13, result: 'crisis' },
    { from: 14, result: ['qik'] },
    { from: 15, result: ['sta'] },
    { from: 16, result: ['per'] },
    { from: 17, result: ['pre'] },
    { from: 18, result: ['str', 'sta'] },
    { from: 19, result: ['dex', 'qik'] },
    { from: 20, result: ['com', 'pre'] },
    { from: 21, result: ['int', 'per'] },
    { from: 22, result: 'crisis' },
  ],
  crises: [
    { from: -999, name: 'a week in bed', easeFactor: null, cureLevel: null },
    { from: 9, name: 'a month in bed', easeFactor: null, cureLevel: null },
    { from: 15, name: 'minor illness', easeFactor: 3, cureLevel: 20 },
    { from: 16, name: 'serious illness', easeFactor: 6, cureLevel: 25 },
    { from: 17, name: 'major illness', easeFactor: 9, cureLevel: 30 },
    { from: 18, name: 'critical illness', easeFactor: 12, cureLevel: 35 },
    { from: 19, name: 'terminal illness', easeFactor: null, cureLevel: 40 },
  ],
  auraWarping: [
    { level: 6, always: 1, half: 0, visits: 0 },
    { level: 7, always: 1, half: 0.5, visits: 0 },
    { level: 8, always: 2, half: 1, visits: 0 },
    { level: 9, always: 4, half: 2, visits: 1 },
    { level: 10, always: 12, half: 4, visits: 2 },
  ],
}

export const rowFor = <Row extends { from: number }>(rows: readonly Row[], value: number): Row => {
  const row = rows.findLast(({ from }) => value >= from) ?? rows[0]
  if (!row) throw new Error('A table has no rows')
  return row
}
