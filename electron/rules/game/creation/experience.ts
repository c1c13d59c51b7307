import { isAccelerated, isLanguage, subjectNamed } from '#rules/catalogue/abilities'
import { abilityNames } from '#rules/catalogue/offered'
import { reckon, term, total } from '#rules/engine/total'
import { costOf, progress, scoreAt, xpFor } from '#rules/game/characters/scores'
import { describeSpell, spellKey } from '#rules/game/characters/spells'
import { hasMark } from '#rules/game/characters/traits'
import { ELEMENTS } from '#rules/game/magic/arts'
import { ARTS, isArt } from '#shared/arts'
import type { BuildWarning, PoolView, SpendingView } from '#shared/build'
import { isMastery, masteryOf } from '#shared/spell'
import type { Total } from '#shared/total'
import { grouping } from './groups'
import { granted, reckonFor } from './pools'
import type { Making } from './procedure'

/** The xp put into each subject so far, and that which Virtues give outright. */
class Ledger {
  private readonly put = new Map<string, number>()
  private readonly given = new Map<string, number>()

  constructor(private readonly making: Making) {}

  /** What a subject would have with so much more put in. An Affinity is rounded once, on the sum. */
  xpIn(subject: string, more = 0): number {
    const { world, who } = this.making
    const tags = [
      isArt(subject) ? 'art' : 'ability',
      ...(isLanguage(subject) ? ['language'] : []),
      ...(isMastery(subject) ? ['mastery'] : []),
    ]
    const put = total(subject, [term('Put in', this.putIn(subject) + more)])
    const elements = hasMark(world.rules, who, 'elemental') && ELEMENTS.includes(subject) ? ELEMENTS : []
    return elements
      .filter((other) => other !== subject)
      .reduce(
        (sum, other) => sum + Math.ceil(this.putIn(other) / 2),
        (this.given.get(subject) ?? 0) +
          reckon(world.rules, 'startingXp', put, { who, subjects: [subject], tags }).value,
      )
  }

  /** Starts a subject at a score, unless it starts higher already. */
  begin(subject: string, score = 1): void {
    const xp = xpFor(this.making.world.rules, subject, score)
    this.given.set(subject, Math.max(xp, this.given.get(subject) ?? 0))
    this.spend(subject, 0)
  }

  spend(subject: string, xp: number): void {
    this.put.set(subject, this.putIn(subject) + xp)
    for (const one of ELEMENTS.includes(subject) ? ELEMENTS : [subject])
      this.making.who.xp.set(one, this.xpIn(one))
  }

  /** Where so much xp would leave a subject, and what the scores on either side would take. */
  view(name: string, xp: number): SpendingView {
    const { rules } = this.making.world
    const { score, extra } = progress(this.xpIn(name, xp), costOf(rules, name))
    const least = (target: number): number => {
      const needed = xpFor(rules, name, target)
      let [low, high] = [0, 4 * needed]
      while (low < high) {
        const middle = Math.floor((low + high) / 2)
        if (this.xpIn(name, middle) >= needed) high = middle
        else low = middle + 1
      }
      return low
    }
    const exact = least(score)
    return {
      name,
      xp,
      score,
      extra,
      raise: least(score + 1),
      lower: exact < xp ? exact : least(Math.max(0, score - 1)),
    }
  }

  private putIn(subject: string): number {
    return this.put.get(subject) ?? 0
  }
}

export const abilityCap = ({ world: { rules }, who, age }: Making, subject?: string): Total =>
  reckon(
    rules,
    'abilityCap',
    total('Highest starting Ability', [term(`At age ${age}`, rules.creation.abilityCap(age))]),
    {
      who,
      subjects: subject ? [subject] : [],
    },
  )

/** Lives through each pool in turn, and leaves its xp and spells on the character in the making. */
export const spendPools = (making: Making): { pools: PoolView[]; warnings: BuildWarning[] } => {
  const { world, build, who } = making
  const { rules } = world
  const ledger = new Ledger(making)
  const inGroup = grouping(world)
  const abilities = abilityNames(world)
  const warnings: BuildWarning[] = []
  const spelled = (name: string): string =>
    rules.procedures.abilityFor(subjectNamed(name, [...who.xp.keys(), ...abilities]), who)

  for (const [subject, speciality] of Object.entries(build.specialities))
    if (speciality) who.specialities.set(spelled(subject), speciality)
  for (const subject of granted(making)) ledger.begin(spelled(subject))
  for (const free of rules.variants.flatMap(({ freeScores }) => freeScores?.(making) ?? []))
    for (const [subject, score] of Object.entries(free)) ledger.begin(spelled(subject), score)
  const native = reckonFor(
    making,
    'nativeLanguageXp',
    'Native language',
    term('Childhood', rules.creation.nativeLanguage),
  ).value
  if (native && build.language) ledger.spend(spelled(build.language), native)
  else if (native) warnings.push({ step: 'childhood', text: 'Choose a native language.' })

  const usual = rules.creation.pools(making)
  const pools = (making.template.pools?.(making, usual) ?? usual).map(
    ({ among, packages = [], abilityPrice = 1, ...pool }): PoolView => {
      const warn = (text: string): void => void warnings.push({ step: pool.step, text })
      const fits = (subject: string): boolean => (among ? inGroup(subject, among) : !isArt(subject))
      const spells = (pool.buys !== 'xp' && build.spells[pool.id]) || []
      for (const spell of spells) {
        if (who.spells.has(spellKey(spell))) warn(`${describeSpell(spell)} is known already.`)
        who.spells.set(spellKey(spell), spell)
        if (hasMark(rules, who, 'flawless')) ledger.begin(masteryOf(spell.name))
      }
      const rows = ((pool.buys !== 'spells' && build.spent[pool.id]) || []).map(({ name, xp }) => {
        const subject = spelled(name)
        const row = ledger.view(subject, xp)
        ledger.spend(subject, xp)
        if (xp && !fits(subject)) warn(`${pool.label}: ${subject} cannot be bought with this xp.`)
        const { value: cap, terms } = abilityCap(making, subject)
        const lowered = terms.findLast(({ id, value }) => id && value < 0)
        if (
          xp &&
          !isArt(subject) &&
          !isAccelerated(subject) &&
          scoreAt(rules, subject, ledger.xpIn(subject)) > cap
        )
          warn(
            `${subject} ${row.score} is above ${cap}, the most ${lowered ? `with ${lowered.label}` : `at age ${making.age}`}.`,
          )
        return { ...row, name }
      })
      const capped = spells.map((spell) => {
        const cap = rules.creation.spellCap(making, spell)
        if (spell.level > cap.value)
          warn(`${describeSpell(spell)} is above level ${cap.value}, the highest that can be learnt.`)
        return { name: spell.name, level: spell.level, cap }
      })
      const spent = [
        ...rows.map(({ name, xp }) => xp * (isArt(spelled(name)) ? 1 : abilityPrice)),
        ...spells.map(({ level }) => level),
      ].reduce((a, b) => a + b, 0)
      const masteries = Object.values(build.spells).flatMap((list) => list.map(({ name }) => masteryOf(name)))
      const named = (among ?? []).filter((group) => !/\(|Abilities$|Arts$|mastery$/.test(group))
      return {
        ...pool,
        spent,
        left: pool.allowed.value - spent,
        subjects: [...new Set([...ARTS, ...abilities, ...named, ...who.xp.keys(), ...masteries])].filter(
          fits,
        ),
        rows,
        spells: capped,
        packages,
      }
    },
  )
  return { pools, warnings }
}
