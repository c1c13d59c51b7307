import { isSupernatural } from '#rules/catalogue/abilities'
import type { ActivityRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, kindOf, onStage, xpIn } from '#rules/engine/state'
import { bonusOf, term, total } from '#rules/engine/total'
import { ageAt, artsOpened, isGifted, score } from '#rules/game/characters/scores'
import { gainTrait, hasTaken } from '#rules/game/characters/traits'
import { labExposure } from '#rules/game/laboratory/lab-season'
import { labTotal } from '#rules/game/laboratory/lab-total'
import type { ActivityOf } from '#shared/activities'
import { POWER_FATES, type PowerFate } from '#shared/apprenticeship'
import { ARTS } from '#shared/arts'
import type { Trait } from '#shared/character'
import type { OpeningView } from '#shared/views/apprentices'
import { counted, listed, matches } from '#shared/words'
import { amend, loseTraits, takeStatus, traitNamed } from './record'
import { trainingUnder } from './training'
import { hermeticTraits } from './virtues'

type Opening = ActivityOf<'openArts'>

interface Power {
  name: string
  size: NonNullable<Trait['size']>
  ability?: string
}

/** Supernatural Virtues, and Supernatural Abilities that were learned without one. */
const powersOf = (world: World, who: Character): Power[] => {
  const { catalogue } = world.rules
  const virtues = [...who.traits.values()].flatMap((trait): Power[] => {
    const { name, kind, size } = trait
    const entry = catalogue.trait(trait)?.entry
    if (kind !== 'virtue' || entry?.type !== 'Supernatural') return []
    const ability = entry.grants ?? (isSupernatural(name) ? name : undefined)
    return [{ name, size: size ?? traitNamed(world, name).size ?? 'minor', ability }]
  })
  const learned = [...who.xp]
    .filter(([subject, xp]) => xp > 0 && isSupernatural(subject))
    .filter(([subject]) => !virtues.some(({ ability }) => ability === subject))
    .map(([name]): Power => ({ name, size: traitNamed(world, name).size ?? 'minor', ability: name }))
  return [...virtues, ...learned]
}

/** All that opening these Arts would do. The wizard shows it beforehand, and the season does it. */
export const openingOf = (
  world: World,
  master: Character,
  pupil: Character,
  input: Pick<Opening, 'powers' | 'bonus' | 'reason'>,
): OpeningView => {
  const { rules, season } = world
  const { leastArt, powerLeast, powerPerScore, youngest } = trainingUnder(rules)
  const wish = (name: string): PowerFate | undefined => input.powers.find(({ power }) => power === name)
  const powers = powersOf(world, pupil)
  const needed = total(
    'Needed to open the Arts',
    powers
      .filter(({ name }) => wish(name)?.fate !== 'tradition')
      .map(({ name, size, ability }) =>
        term(name, Math.max(powerLeast[size], ability ? powerPerScore * score(rules, pupil, ability) : 0)),
      ),
  )
  const lab = labTotal(world, master, { technique: 'Intellego', form: 'Vim', adjustments: bonusOf(input) })
  const keeps = lab.value >= 2 * needed.value
  const fates = powers.map(
    ({ name }): PowerFate => wish(name) ?? { power: name, fate: keeps ? 'keep' : 'lose' },
  )
  const deficiencies = ARTS.filter((art) => score(rules, master, art) < leastArt)
  const virtues = hermeticTraits(world, master, 'virtue').map(({ name }) => name)
  const age = ageAt(pupil, season) ?? youngest
  const warnings = [
    kindOf(master) !== 'magus' && `${master.name} is not a magus.`,
    !isGifted(rules, pupil) && `${pupil.name} does not have The Gift, and is given it.`,
    artsOpened(pupil) && `${pupil.name}’s Arts are already open.`,
    age < youngest && `${pupil.name} is ${age}, and an apprentice is normally ${youngest} or more.`,
    deficiencies.length > 0 &&
      `${master.name} has less than ${leastArt} in ${listed(deficiencies)}, and passes on ${deficiencies.length > 1 ? counted(deficiencies.length, 'Deficiency', 'Deficiencies') : 'a Deficiency'}: a Low Crime.`,
    needed.value > Math.max(0, lab.value) &&
      `Opening these Arts takes an Intellego Vim Lab Total of ${needed.value}, and ${master.name} has ${lab.value}.`,
    ...fates.flatMap(({ power, fate, into }) => [
      !keeps &&
        (fate === 'keep' || fate === 'convert') &&
        `Saving ${power} takes a Lab Total of ${2 * needed.value}.`,
      fate === 'convert' && !into && `Name the Virtue that ${power} becomes.`,
      fate === 'convert' &&
        into &&
        !virtues.includes(into) &&
        `${master.name} lacks ${into}, so it must be much like ${power}.`,
      fate === 'tradition' &&
        master.facts.house !== 'Ex Miscellanea' &&
        `${master.name} is not of House Ex Miscellanea.`,
    ]),
  ].filter((text) => typeof text === 'string')
  return { labTotal: lab, needed, keeps, deficiencies, powers: fates, virtues, warnings }
}

export const openArts: ActivityRule<Opening> = {
  tone: 'teaching',
  free: true,
  verbs: {
    open: ({ rules, state, who, text }) =>
      onStage(state)
        .filter((one) => kindOf(who) === 'magus' && isGifted(rules, one) && !artsOpened(one))
        .filter(({ name }) => matches(`the arts of ${name}`, text))
        .map(({ id }) => ({ activity: { kind: 'openArts', who: who.id, pupils: [id], powers: [] } })),
  },
  resolve(input, context, out) {
    const { state, season } = context
    const master = characterIn(state, input.who)
    const pupil = characterIn(state, input.pupils[0] ?? '')
    const opening = openingOf(context, master, pupil, input)
    out.summary = `${master.name} opens ${pupil.name}’s Arts`
    out.line(master, `Open ${pupil.name}’s Arts`).totals.push(opening.labTotal)
    const { details } = out.line(pupil, `Arts opened by ${master.name}`)
    for (const text of opening.warnings) out.warn(master, text)
    labExposure(context, out, master, input)
    if (pupil === master) return
    if (!artsOpened(pupil)) {
      const before = Object.fromEntries(pupil.xp)
      for (const art of ARTS) out.effects.push({ op: 'xp', who: pupil.id, subject: art, by: 0 })
      for (const art of opening.deficiencies) {
        gainTrait(out, pupil, traitNamed(context, `Deficient ${art}`, 'flaw'))
        details.push(`Deficient ${art}`)
      }
      for (const { name, size, ability } of powersOf(context, pupil)) {
        const { fate = 'lose', into } = opening.powers.find(({ power }) => power === name) ?? {}
        details.push(
          fate === 'convert' && into
            ? `${name} becomes ${into}`
            : `${name}: ${POWER_FATES[fate].toLowerCase()}`,
        )
        if (fate === 'keep' || fate === 'tradition') continue
        loseTraits(out, pupil, [name])
        if (fate === 'convert' && into) gainTrait(out, pupil, { name: into, kind: 'virtue', size })
        if (!ability) continue
        out.effects.push({ op: 'xp', who: pupil.id, subject: ability, by: -xpIn(pupil, ability) })
        out.hold(pupil, { list: 'specialities', key: ability, value: null })
        delete before[ability]
      }
      if (!hasTaken(context.rules, pupil, 'the-gift')) gainTrait(out, pupil, traitNamed(context, 'The Gift'))
      takeStatus(context, out, pupil, 'Apprentice')
      out.set(pupil, { kind: 'apprentice', master: master.id })
      amend(out, pupil, { began: season, before })
      out.hold(pupil, { list: 'withMaster', key: `${season}`, value: { season, taught: true } })
      out.news.push(`${master.name} took ${pupil.name} as an apprentice.`)
    }
    labExposure(context, out, pupil, {})
  },
}
