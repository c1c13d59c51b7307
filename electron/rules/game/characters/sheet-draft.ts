import { merged, withFields } from '#shared/edits'
import { sameData } from '#shared/same-data'
import { subjectNamed } from '#rules/catalogue/abilities'
import type { Ruleset, World } from '#rules/engine/ruleset'
import { type Character, count, xpIn } from '#rules/engine/state'
import { isArt } from '#shared/arts'
import { CHARACTERISTIC_NAMES, CHARACTERISTICS, type Counter, FactName, type Trait } from '#shared/character'
import type { Put } from '#shared/effects'
import type { SheetChange } from '#shared/events'
import type { Holdings } from '#shared/lists'
import { Refusal } from '#shared/refusal'
import { yearOf } from '#shared/season'
import type { Figure, SheetDraft } from '#shared/sheet-draft'
import { folded } from '#shared/words'
import { apparentAge, costOf, POINTS_COST, pointsIn, progress } from './scores'
import { spellKey } from './spells'
import { freeKey } from './traits'

/** Between a character and the figures that a GM types: scores there, experience here. */

const COUNTER_NAMES = new Map<string, string>([
  ...Object.entries(CHARACTERISTIC_NAMES),
  ...Object.entries(CHARACTERISTIC_NAMES).map(([key, name]): [string, string] => [
    `aging.${key}`,
    `Aging Points in ${name}`,
  ]),
  ['decrepitude', 'Decrepitude points'],
  ['warping', 'Warping Points'],
  ['confidence', 'Confidence Points'],
  ['youth', 'Years younger in looks'],
  ['extraYears', 'Extra years of age'],
])
export const counterName = (counter: Counter): string => COUNTER_NAMES.get(counter) ?? counter

const figureOf = (points: number, cost: number): Figure => {
  const { score, extra } = progress(points, cost)
  return { score, extra }
}

/** An Ability that a correction has taken back to nothing is off the sheet. Arts at 0 stay. */
export const subjectsOf = (who: Character): string[] =>
  [...who.xp]
    .filter(([subject, xp]) => xp > 0 || isArt(subject) || who.specialities.has(subject))
    .map(([subject]) => subject)

export const draftOf = ({ rules, season }: World, who: Character): SheetDraft => ({
  facts: who.facts,
  apparentAge: apparentAge(who, season) ?? undefined,
  characteristics: Object.fromEntries(CHARACTERISTICS.map((name) => [name, count(who, name)])),
  agingPoints: Object.fromEntries(CHARACTERISTICS.map((name) => [name, count(who, `aging.${name}`)])),
  decrepitude: figureOf(count(who, 'decrepitude'), POINTS_COST),
  warping: figureOf(count(who, 'warping'), POINTS_COST),
  confidencePoints: count(who, 'confidence'),
  scores: subjectsOf(who).map((name) => ({
    name,
    ...figureOf(xpIn(who, name), costOf(rules, name)),
    speciality: who.specialities.get(name),
  })),
  // An id is given only where the name does not tell it, so that changing a name is enough to change the thing.
  traits: [...who.traits].map(([key, { id, choice, times, ...trait }]) =>
    id && !rules.catalogue.traitNamed(trait.name) ? { ...trait, key, id, choice, times } : { ...trait, key },
  ),
  spells: [...who.spells.values()],
  powers: [...who.powers.values()],
  ...(who.reputations.size > 0 && { reputations: [...who.reputations.values()] }),
  personality: [...who.personality].map(([name, score]) => ({ name, score })),
  choices: [...who.choices].map(([rule, value]) => ({ rule, value })),
})

const puts = <List extends keyof Holdings>(
  who: Character,
  list: List,
  items: [string, Holdings[List]][],
): Put<Holdings>[] => {
  const wanted = new Map(items)
  const held: Map<string, unknown> = who[list]
  return [
    ...[...held.keys()].filter((key) => !wanted.has(key)).map((key) => ({ list, key, value: null })),
    ...[...wanted]
      .filter(([key, value]) => !sameData(held.get(key), value))
      .map(([key, value]) => ({ list, key, value })),
  ] as Put<Holdings>[]
}

/** Each of a draft's Virtues and Flaws under the key of the one that it rewords, or else under a new one. */
const keyedTraits = (
  { catalogue }: Ruleset,
  who: Character,
  drafted: SheetDraft['traits'],
): [string, Trait][] => {
  type Drafted = (typeof drafted)[number]
  const left = new Map(who.traits)
  const keys = new Map<Drafted, string>()
  const likenesses: ((one: Drafted, held: Trait, key: string) => boolean)[] = [
    (one, _held, key) => one.key === key,
    (one, held) => one.name === held.name,
    (one, held) => one.kind === held.kind && catalogue.trait(one)?.entry === catalogue.trait(held)?.entry,
  ]
  for (const alike of likenesses)
    for (const one of drafted) {
      const [key] = (!keys.has(one) && [...left].find(([key, held]) => alike(one, held, key))) || []
      if (key === undefined) continue
      keys.set(one, key)
      left.delete(key)
    }
  const used = new Set(who.traits.keys())
  return drafted.map((one) => {
    const { key: _given, ...trait } = catalogue.identified(one)
    const key = keys.get(one) ?? freeKey(one.key ?? one.name, (key) => used.has(key))
    used.add(key)
    const held = who.traits.get(key)
    return [key, held && sameData(catalogue.identified(held), trait) ? held : trait]
  })
}

/** The change that takes a character to the figures of a draft. It names only what differs. */
export const changeTo = ({ rules, season }: World, who: Character, draft: SheetDraft): SheetChange => {
  const facts = draft.age === undefined ? draft.facts : { ...draft.facts, born: yearOf(season) - draft.age }
  const looks = apparentAge({ ...who, facts }, season)
  const targets: [Counter, number][] = [
    ...CHARACTERISTICS.map((name): [Counter, number] => [name, draft.characteristics[name] ?? 0]),
    ...CHARACTERISTICS.map((name): [Counter, number] => [`aging.${name}`, draft.agingPoints[name] ?? 0]),
    ['decrepitude', pointsIn(draft.decrepitude, POINTS_COST)],
    ['warping', pointsIn(draft.warping, POINTS_COST)],
    ['confidence', draft.confidencePoints],
    [
      'youth',
      count(who, 'youth') +
        (looks === null || draft.apparentAge === undefined ? 0 : looks - draft.apparentAge),
    ],
  ]
  const scores = draft.scores.map((one) => ({ ...one, name: subjectNamed(one.name, who.xp.keys()) }))
  const twice = scores.find(({ name }, index) => scores.findIndex((one) => one.name === name) !== index)
  if (twice) throw new Refusal(`${twice.name} is on ${who.name}’s sheet twice.`)
  const xp = new Map([
    ...subjectsOf(who).map((subject): [string, number] => [subject, 0]),
    ...scores.map((one): [string, number] => [one.name, pointsIn(one, costOf(rules, one.name))]),
  ])
  const changed = FactName.options.filter((fact) => !sameData(facts[fact], who.facts[fact]))
  return {
    kind: 'sheet',
    who: who.id,
    arrives: false,
    set: Object.fromEntries(
      changed.filter((fact) => facts[fact] !== undefined).map((fact) => [fact, facts[fact]]),
    ),
    unset: changed.filter((fact) => facts[fact] === undefined),
    counts: Object.fromEntries(targets.filter(([counter, target]) => target !== count(who, counter))),
    xp: [...xp]
      .filter(([subject, target]) => target !== who.xp.get(subject))
      .map(([subject, target]) => ({ subject, xp: target })),
    puts: [
      ...(draft.reputations ?? [])
        .map((value) => ({
          list: 'reputations' as const,
          key: folded(`${value.content} ${value.type}`),
          value,
        }))
        .filter(({ key }) => !who.reputations.has(key)),
      ...puts(
        who,
        'specialities',
        scores.flatMap(({ name, speciality }): [string, string][] =>
          speciality ? [[name, speciality]] : [],
        ),
      ),
      ...puts(who, 'traits', keyedTraits(rules, who, draft.traits)),
      ...puts(
        who,
        'spells',
        draft.spells.map((spell) => [spellKey(spell), spell]),
      ),
      ...(draft.powers
        ? puts(
            who,
            'powers',
            draft.powers.map((power) => [power.name, power]),
          )
        : []),
      ...puts(
        who,
        'personality',
        draft.personality.map(({ name, score }) => [name, score]),
      ),
      ...puts(
        who,
        'choices',
        draft.choices.map(({ rule, value }) => [rule, value]),
      ),
    ],
  }
}

export const changesNothing = ({ set, unset, counts, xp, puts }: SheetChange): boolean =>
  [Object.keys(set), unset, Object.keys(counts), xp, puts].every((list) => list.length === 0)

/** The same change as gains and losses, which stay what they are when an earlier figure is corrected. */
export const asGains = (who: Character, change: SheetChange): SheetChange => ({
  ...change,
  adds: true,
  counts: Object.fromEntries(
    Object.entries(change.counts)
      .map(([counter, target]) => [counter, target - count(who, counter as Counter)])
      .filter(([, by]) => by),
  ),
  xp: change.xp.map(({ subject, xp }) => ({ subject, xp: xp - xpIn(who, subject) })),
  puts: change.puts.filter(({ list, key, value }) => !sameData(who[list].get(key), value)),
})

/** The sheet as it stands, with what the GM changed in a form since she opened it. A score and its points are one field. */
export const draftEdited = (stands: SheetDraft, opened: SheetDraft, saved: SheetDraft): SheetDraft => {
  const draft = merged({ ...stands, apparentAge: undefined }, opened, saved)
  const figure = (now: Figure, before?: Figure, after?: Figure): Figure =>
    after && (after.score !== before?.score || after.extra !== before.extra)
      ? { score: after.score, extra: after.extra }
      : now
  const scoreIn = ({ scores }: SheetDraft, name: string): Figure | undefined =>
    scores.find((one) => one.name === name)
  return {
    ...draft,
    decrepitude: figure(stands.decrepitude, opened.decrepitude, saved.decrepitude),
    warping: figure(stands.warping, opened.warping, saved.warping),
    scores: draft.scores.map((one) => ({
      ...one,
      ...figure(one, scoreIn(opened, one.name), scoreIn(saved, one.name)),
    })),
  }
}

/** An opening sheet with a change made in it. All that the change does not name stays. */
export const openingWith = (opening: SheetChange, change: SheetChange): SheetChange => {
  const xp = new Map([...opening.xp, ...change.xp].map((one) => [one.subject, one]))
  const puts = new Map([...opening.puts, ...change.puts].map((one) => [`${one.list}/${one.key}`, one]))
  return {
    ...opening,
    set: withFields(
      { ...opening.set, ...change.set },
      Object.fromEntries(change.unset.map((fact) => [fact, null])),
    ),
    counts: { ...opening.counts, ...change.counts },
    xp: [...xp.values()].filter((one) => one.xp || isArt(one.subject) || opening.xp.includes(one)),
    puts: [...puts.values()].filter(({ value }) => value !== null),
  }
}
