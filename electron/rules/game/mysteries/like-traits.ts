import type { TraitModifier } from '#rules/catalogue/trait-entry'
import type { Adjustment, RuledSituation } from '#rules/engine/modifier'
import type { Procedures, Variant } from '#rules/engine/ruleset'
import type { Character, State } from '#rules/engine/state'
import { type Taken, termsOf } from '#rules/game/characters/traits'
import { unmarked } from '#shared/references'
import type { TotalName } from '#shared/total-names'
import { armsOfQuality } from './arms-of-quality'
import { faerieCordsOf, tinCord } from './faerie-cords'

/** Faerie cords and arms of quality change totals, and are ticked, just as Virtues and Flaws are. */

type Source = (state: State, who: Character) => { name: string; modifiers: TraitModifier[] }[]

const takenFrom = (sources: readonly Source[], state: State, who: Character): Taken[] =>
  sources
    .flatMap((source) => source(state, who))
    .map(({ name: marked, modifiers }) => {
      const name = unmarked(marked)
      const kind = 'virtue'
      return {
        name,
        key: name,
        kind,
        entry: { name, kind, sizes: ['free'], type: 'General', line: '', modifiers },
      }
    })

export const likeTraits: Procedures['likeTraits'] = (state, who) =>
  takenFrom([faerieCordsOf, armsOfQuality], state, who)

export const likeTraitTerms = (state: State): Variant['adjust'] => {
  const terms =
    (total: TotalName, ...sources: Source[]) =>
    (situation: RuledSituation): Adjustment[] =>
      (situation.who ? takenFrom(sources, state, situation.who) : []).flatMap((trait) =>
        termsOf(situation.rules, trait, total, situation),
      )
  return {
    abilityRoll: terms('abilityRoll', faerieCordsOf),
    castingTotal: terms('castingTotal', faerieCordsOf),
    botchDice: terms('botchDice', faerieCordsOf),
    auraBotchDice: terms('auraBotchDice', faerieCordsOf),
    // One weapon strikes the blow.
    attack: (situation) =>
      terms(
        'attack',
        armsOfQuality,
      )(situation)
        .sort((a, b) => (b.add ?? 0) - (a.add ?? 0))
        .slice(0, 1),
    defence: terms('defence', armsOfQuality),
    soak: terms('soak', faerieCordsOf, armsOfQuality),
    recovery: tinCord(state, -1),
    agingTotal: tinCord(state, 1),
  }
}
