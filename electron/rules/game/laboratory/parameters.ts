import type { Ruleset } from '#rules/engine/ruleset'
import type { ParameterItem } from '#shared/catalogue'
import type { SpecialParameter } from '#shared/contract/laboratory'
import { type Parameter, THEN } from '#shared/spell'
import { folded } from '#shared/words'

/** Ranges, Durations and Targets: the standard ones of the rules' table, and the catalogue's special ones. */

export const PARAMETER_KINDS: readonly Parameter[] = ['range', 'duration', 'target']

export interface ParameterRating extends Pick<ParameterItem, 'name' | 'magnitudes' | 'ritual' | 'needs'> {
  special: boolean
}

const RITUAL_ONLY = ['Year', 'Boundary']

/** The catalogue lists "Road (Range)", and a spell says "Road". */
const plainName = ({ name }: ParameterItem): string => name.replace(/\s*\((range|duration|target)\)$/i, '')

/** Stat blocks shorten the standard names: "Conc.", "Ind", "Arc". */
const standard = ({ tables }: Ruleset, kind: Parameter, text: string): ParameterRating | undefined => {
  const [word] = folded(text).split(' ')
  const [name, magnitudes = 0] =
    Object.entries(tables.spellParameters[kind]).find(([one]) => word && folded(one).startsWith(word)) ?? []
  return name === undefined
    ? undefined
    : { name, magnitudes, ritual: RITUAL_ONLY.includes(name), special: false }
}

const single = (rules: Ruleset, kind: Parameter, text: string): ParameterRating | undefined => {
  if (Object.hasOwn(rules.tables.spellParameters[kind], text)) return standard(rules, kind, text)
  // A condition may follow the name: "Until (the cock crows)".
  const typed = folded(text.replace(/\(.*/, ''))
  const item = rules.catalogue
    .all('parameters')
    .find((one) => one.kind === kind && folded(plainName(one)) === typed)
  return item ? { ...item, name: plainName(item), special: true } : standard(rules, kind, text)
}

/** What a spell's Range, Duration or Target comes to. A Duration that waits counts with the one that follows it. */
export const ratingOf = (rules: Ruleset, kind: Parameter, text = ''): ParameterRating | undefined => {
  const [first, second] = text ? text.split(THEN, 2).map((part) => single(rules, kind, part)) : []
  if (!first || !second) return first
  return {
    ...first,
    name: first.name + THEN + second.name,
    magnitudes: first.magnitudes + second.magnitudes,
    ritual: first.ritual || second.ritual,
  }
}

export const specialParameters = ({ catalogue }: Ruleset): SpecialParameter[] =>
  catalogue.items('parameters').map((item) => ({ ...item, name: plainName(item) }))
