import type { World } from '#rules/engine/ruleset'
import { type Character, count, kindOf } from '#rules/engine/state'
import { ageAt, pointsIn, progress } from '#rules/game/characters/scores'
import { draftOf } from '#rules/game/characters/sheet-draft'
import { formatArts, isArt } from '#shared/arts'
import type { Trait } from '#shared/character'
import type { Converted } from '#shared/contract/editions'
import type { Score } from '#shared/sheet-draft'
import { isMastery, type Spell } from '#shared/spell'
import { capitalised, counted, listed } from '#shared/words'
import { findAbility, isLanguage } from '../catalogue/abilities'
import { SCALE } from './old-scale'
import { PRINTED_POINTS } from './traits'
import { TWILIGHT_A_SCORE, warpingScoreOf } from './twilight'

/** Core book, Fourth Edition Conversion. */

const OLDER_BY = 1.2

const RENAMED = new Map(
  Object.entries({
    Brawling: 'Brawl',
    'Hermetic Law': 'Code of Hermes',
    'Occult Lore': 'Infernal Lore',
    'Scribe Latin': 'Profession: Scribe',
    Theology: 'Theology: Christian',
  }),
)

const renamed = (name: string): string => {
  const language = name.replace(/^Speak /, '')
  return (
    RENAMED.get(name) ??
    (language === name || isLanguage(language) ? language : `Living Language: ${language}`)
  )
}

const abilities = (to: World, old: readonly Score[], notes: string[]): Score[] => {
  const xp = new Map<string, Score & { points: number }>()
  for (const one of old) {
    const name = renamed(one.name)
    xp.set(name, { ...one, name, points: (xp.get(name)?.points ?? 0) + Math.round(SCALE * pointsIn(one, 1)) })
  }
  const gone = [...xp.values()].filter(
    ({ name }) => !isMastery(name) && !findAbility(name) && !to.rules.catalogue.named('abilities', name),
  )
  if (gone.length)
    notes.push(
      `The 5th edition has no ${listed(gone.map(({ name, points }) => `${name} (${points} xp)`))}. Spread that xp over what replaces each, and remove its row.`,
    )
  if (xp.has('Profession: Scribe') && !xp.has('Artes Liberales'))
    notes.push('Reading now takes Artes Liberales 1, which this character lacks.')
  return [...xp.values()].map(({ points, ...one }) => {
    const { score, extra } = progress(points, SCALE)
    return { ...one, score, extra }
  })
}

const traits = (to: World, old: readonly Trait[], notes: string[]): Trait[] => {
  const { catalogue } = to.rules
  const converted = old.map(({ name: printed, kind }): Trait => {
    const name = printed.replace(PRINTED_POINTS, '').trim()
    const entry = catalogue.traitNamed(name)?.entry
    if (!entry)
      notes.push(`${name} is not a 5th edition ${capitalised(kind)}. Replace it, or give it a size.`)
    return entry ? { name, kind: entry.kind, size: entry.sizes.at(-1) } : { name, kind }
  })
  const [virtues, flaws] = (['virtue', 'flaw'] as const).map((kind) =>
    converted
      .filter((one) => one.kind === kind && one.size)
      .reduce((sum, one) => sum + to.rules.creation.traitPoints({ ...one, free: false, given: false }), 0),
  )
  if (virtues !== flaws)
    notes.push(
      `Virtues now come to ${virtues} and Flaws to ${flaws}, the House’s own included. The troupe settles any imbalance.`,
    )
  return converted
}

const spells = ({ rules }: World, old: readonly Spell[], notes: string[]): Spell[] => {
  const now = (spell: Spell): string => `${formatArts(spell)} ${spell.level}`
  const unlisted = old.filter((spell) => !rules.catalogue.spell(spell))
  if (unlisted.length)
    notes.push(`Check against the new guidelines: ${listed(unlisted.map(({ name }) => name))}.`)
  return old.map((spell) => {
    const item = rules.catalogue.spell(spell)
    if (!item) return spell
    const { technique, form, level = spell.level, requisites, range, duration, target, ritual } = item
    const changed = { ...spell, technique, form, level, requisites, range, duration, target, ritual }
    if (now(changed) !== now(spell))
      notes.push(
        `${spell.name} was ${now(spell)} and is now ${now(changed)}. If it can no longer be cast, replace it with a spell of level ${spell.level}.`,
      )
    return changed
  })
}

/** A 4th edition character's figures for a 5th edition saga. */
export const convert = (
  from: World,
  who: Character,
  to: World,
  older: boolean,
): Pick<Converted, 'sheet' | 'notes'> => {
  const { facts: before, apparentAge, ...draft } = draftOf(from, who)
  const { born, master, sparedIn, ritualSpentIn, confidence, ...facts } = before
  const notes: string[] = []
  const was = ageAt(who, from.season)
  const aged = (years: number): number => Math.round(years * (older ? OLDER_BY : 1))
  if (was !== null && older) notes.push(`Age ${was} becomes ${aged(was)}.`)

  const twilight = count(who, 'warping')
  const warping = { score: warpingScoreOf(twilight), extra: twilight % TWILIGHT_A_SCORE }
  if (twilight)
    notes.push(
      `${counted(twilight, 'Twilight Point')}: Warping Score ${warping.score}, with ${warping.extra} left over.`,
    )
  const worst = to.rules.tables.fatalDecrepitude - 1
  if (draft.decrepitude.score > worst)
    notes.push(`Decrepitude ${draft.decrepitude.score} would now be fatal, and is lowered to ${worst}.`)
  const { templates } = to.rules.creation
  const starting = confidence ? templates[kindOf(who)]?.confidence : undefined
  if (confidence)
    notes.push(`The appendix does not convert Confidence ${confidence}. It is set as a new character’s.`)

  const sheet = {
    ...draft,
    facts: { ...facts, ...(starting?.score ? { confidence: starting.score } : {}) },
    age: was === null ? undefined : aged(was),
    apparentAge: apparentAge === undefined ? undefined : aged(apparentAge),
    decrepitude: draft.decrepitude.score > worst ? { score: worst, extra: 0 } : draft.decrepitude,
    warping,
    confidencePoints: starting?.points ?? 0,
    scores: [
      ...draft.scores.filter(({ name }) => isArt(name)),
      ...abilities(
        to,
        draft.scores.filter(({ name }) => !isArt(name)),
        notes,
      ),
    ],
    traits: traits(to, draft.traits, notes),
    spells: spells(to, draft.spells, notes),
    choices: [],
  }
  return { sheet, notes }
}
