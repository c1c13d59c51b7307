import { isCounted, isTicked } from '#rules/catalogue/trait-entry'
import { modifiersOf } from '#rules/game/characters/traits'
import type { World } from '#rules/engine/ruleset'
import { type Character, count, isAlive, kindOf, xpIn } from '#rules/engine/state'
import { hooksOf } from '#rules/engine/topic'
import {
  ageAt,
  apparentAge,
  artsOpened,
  characteristic,
  costOf,
  POINTS_COST,
  progress,
  score,
  scoreInUse,
} from '#rules/game/characters/scores'
import { subjectsOf } from '#rules/game/characters/sheet-draft'
import { conditionOf, sizeOf } from '#rules/game/combat/condition'
import { castingScore } from '#rules/game/magic/arts'
import { warpingDue } from '#rules/game/warping/traits-gained'
import { ARTS, isArt } from '#shared/arts'
import { type Characteristic, CHARACTERISTICS, type Profile } from '#shared/character'
import { isMastery, masteryOf } from '#shared/spell'
import type { ScoreView, Sheet, TraitView } from '#shared/views/sheet'
import { alphabetical, capitalised } from '#shared/words'

declare module '#rules/engine/ruleset' {
  interface Variant {
    /** The parts of a sheet that it writes in another way. */
    writes?: (world: World, sheet: Sheet) => Partial<Sheet>
  }
}

const scoreView = ({ rules }: World, who: Character, name: string): ScoreView => {
  const xp = xpIn(who, name)
  const reached = progress(xp, costOf(rules, name))
  const inUse = scoreInUse(rules, who, name)
  return {
    name,
    xp,
    ...reached,
    bonus: inUse.value - reached.score,
    inUse,
    speciality: who.specialities.get(name),
  }
}

const each = <Value>(value: (name: Characteristic) => Value): Record<Characteristic, Value> =>
  Object.fromEntries(CHARACTERISTICS.map((name) => [name, value(name)])) as Record<Characteristic, Value>

/** Everything on a sheet, derived from the state. */
export const sheetOf = (world: World, who: Character, profile: Profile): Sheet => {
  const { season, state, rules } = world
  const { catalogue } = world.rules
  const traits = [...who.traits].map(([key, trait]): TraitView => {
    const { entry, choice } = catalogue.trait(trait) ?? {}
    const modifiers = entry && modifiersOf(rules, who, { ...trait, key, entry, choice })
    const computed = entry !== undefined && isCounted(entry, modifiers)
    const ticked = modifiers?.some(isTicked) ?? false
    const likely = entry ? undefined : catalogue.likelyTraits(trait.name)
    return { ...trait, key, computed, ticked, ...(likely && { likely }), cost: capitalised(trait.size ?? '') }
  })
  const points = (counter: 'decrepitude' | 'warping'): Sheet['warping'] => ({
    ...progress(count(who, counter), POINTS_COST),
    points: count(who, counter),
  })
  const sheet: Sheet = {
    id: who.id,
    name: profile.name,
    player: profile.player,
    notes: profile.notes,
    season,
    since: who.since,
    kind: kindOf(who),
    facts: who.facts,
    alive: isAlive(who),
    age: ageAt(who, season),
    apparentAge: apparentAge(who, season),
    size: sizeOf(world, who),
    characteristics: each((name) => characteristic(world, who, name).value),
    characteristicTotals: each((name) => characteristic(world, who, name)),
    agingPoints: Object.fromEntries(
      Object.entries(each((name) => count(who, `aging.${name}`))).filter(([, held]) => held),
    ),
    decrepitude: points('decrepitude'),
    warping: points('warping'),
    confidence: who.facts.confidence
      ? { score: who.facts.confidence, points: count(who, 'confidence') }
      : null,
    arts: artsOpened(who) ? Object.fromEntries(ARTS.map((art) => [art, scoreView(world, who, art)])) : {},
    abilities: subjectsOf(who)
      .filter((subject) => !isArt(subject) && !isMastery(subject))
      .sort(alphabetical)
      .map((name) => scoreView(world, who, name)),
    virtues: traits.filter(({ kind }) => kind === 'virtue'),
    flaws: traits.filter(({ kind }) => kind === 'flaw'),
    personality: [...who.personality].map(([name, score]) => ({ name, score })),
    reputations: [...who.reputations.values()].map((one) => ({
      ...one,
      ...progress(one.points, POINTS_COST),
    })),
    sigil: state.undated('sigils').get(who.id) ?? '',
    due: warpingDue(rules, who),
    equipment: [...who.equipment.values()],
    condition: conditionOf(world, who),
    spells: [...who.spells.values()]
      .sort(
        (a, b) =>
          alphabetical(a.form, b.form) ||
          alphabetical(a.technique, b.technique) ||
          a.level - b.level ||
          alphabetical(a.name, b.name),
      )
      .map((spell) => {
        const casting = castingScore(world, who, spell)
        return {
          ...spell,
          casting,
          castingTotal: casting.value,
          mastery: score(rules, who, masteryOf(spell.name)),
          masteryAbilities: who.masteries.get(spell.name) ?? [],
        }
      }),
    projects: [...who.projects.values()].map(({ resume, ...project }) => project),
    vis: Object.fromEntries([...(state.vis.get(who.id) ?? [])].filter(([, pawns]) => pawns)),
    blocks: hooksOf(rules)
      .flatMap(({ blocks }) => blocks?.(world, who) ?? [])
      .filter(({ rows }) => rows.length),
    notation: rules.notation,
  }
  return rules.variants.reduce((written, { writes }) => ({ ...written, ...writes?.(world, written) }), sheet)
}
