import { withVariant } from '#rules/editions/with-variant'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule, Candidate, CellQuery } from '#rules/engine/rule'
import type { Ruleset, Variant, World } from '#rules/engine/ruleset'
import { type Character, characterIn, onStage } from '#rules/engine/state'
import { total } from '#rules/engine/total'
import { score, scoreInUse } from '#rules/game/characters/scores'
import { typedSpell } from '#rules/game/characters/spells'
import { offer } from '#rules/game/enchanting/offering'
import { MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { covenantAura } from '#rules/game/magic/arts'
import type { Activity, ActivityOf } from '#shared/activities'
import { Power } from '#shared/enchantments'
import { WEATHER_WITCHES } from '#shared/topics/spear-peak'
import type { Total } from '#shared/total'
import { capitalised, matches } from '#shared/words'
import { enchanting } from '#rules/game/enchanting/topic'
import { isPotionLore } from '../../editions/potion-lore'
import { requireRule } from '../required'
import { CHARMS, FOLK_MAGIC, HERBALISM, isWitch, termsOf, WEATHER_MAGIC } from './traditions'

/** A weather witch enchants by the Hermetic procedures, with Folk Magic for Magic Theory and a craft for the Arts. */

const { attune, bindFamiliar, charge, empowerBond, instil, lesser, longevity, openItem, openTalisman } =
  enchanting.activities

export const WITCHES_TITLE = 'Weather witches'
const LAB_TOTAL = 'Weather witch’s Lab Total'

/** As a sheet shows it, before any bonuses. */
export const witchTotal = (world: World, who: Character, craft: string): Total =>
  total(LAB_TOTAL, [...termsOf(world, who, 'int', craft, FOLK_MAGIC), ...covenantAura(world, { who })])

const witchRules = (rules: Ruleset, witch: Character, craft: string, herbs = 0): Ruleset =>
  withVariant(rules, {
    label: WITCHES_TITLE,
    tag: 'house rule',
    withoutArts: { labTotal: LAB_TOTAL },
    procedures: {
      abilityFor: (subject, who) =>
        rules.procedures.abilityFor(
          subject === MAGIC_THEORY && who && isWitch(who) ? FOLK_MAGIC : subject,
          who,
        ),
    },
    revise: {
      labTotal: (change) => (isPotionLore(change) ? { add: 0 } : undefined),
      shapeBonus: ({ max }) => (max === undefined ? undefined : { max: undefined }),
    },
    adjust: {
      labTotal: () => [
        { label: craft, add: scoreInUse(rules, witch, craft).value },
        { label: 'Herbalism bonuses', add: herbs },
      ],
      seasonVis: () => [{ becomes: () => score(rules, witch, FOLK_MAGIC) }],
      talismanCapacity: () =>
        [FOLK_MAGIC, WEATHER_MAGIC].map((label) => ({ label, add: score(rules, witch, label) })),
    },
  })

/** Works a season by a Hermetic rule, with her own Lab Total. */
const asWitch = <Work extends Activity>(
  rule: ActivityRule<Work>,
  input: Work,
  context: Context,
  out: Outcome,
  craft: string,
  herbs?: number,
): void => {
  const who = characterIn(context.state, input.who)
  rule.resolve(input, { ...context, rules: witchRules(context.rules, who, craft, herbs) }, out)
}

/** The rule for a kind of enchanting, which is the Hermetic one unless a witch leads. */
const forWitches =
  <Work extends Activity>(rule: ActivityRule<Work>, craft = CHARMS) =>
  (input: Work, context: Context, out: Outcome): void => {
    const who = characterIn(context.state, input.who)
    if (!isWitch(who)) return rule.resolve(input, context, out)
    asWitch(rule, input, context, out, craft)
    const { power, more = [] } = input as Partial<ActivityOf<'instil'>>
    if ([power, ...more].some((one) => one && one.spell.form !== 'Auram'))
      out.warn(who, 'A weather witch’s enchantments must be of Auram.')
  }

export const ENCHANTING: NonNullable<Variant['replaces']> = {
  charge: forWitches(charge),
  lesser: forWitches(lesser),
  openItem: forWitches(openItem),
  instil: forWitches(instil),
  attune: forWitches(attune),
  openTalisman: forWitches(openTalisman),
  empowerBond: forWitches(empowerBond),
  longevity: forWitches(longevity, HERBALISM),
}

/** A Hermetic verb, offered to a witch. New effects start as Auram. */
const toWitches =
  (rule: Pick<ActivityRule<Activity>, 'verbs'>, verb: string) =>
  (query: CellQuery): Candidate[] => {
    const { who } = query
    if (!isWitch(who)) return []
    const found =
      rule.verbs[verb]?.({ ...query, who: { ...who, facts: { ...who.facts, kind: 'magus' } } }) ?? []
    for (const { activity, incomplete } of found)
      if (incomplete && 'power' in activity && !typedSpell(query.text)) activity.power.spell.form = 'Auram'
    return found
  }

const potions = (query: CellQuery): Candidate[] => {
  const typed = typedSpell(query.text)
  const spell = { technique: 'Creo', form: 'Corpus', level: 5, ...typed }
  const name = (typed ? typed.name : capitalised(query.text)) || 'New potion'
  const form = { title: 'Brew a potion…', detail: 'Or type “brew Fever Draught CrCo 5”', incomplete: true }
  return isWitch(query.who)
    ? [offer(query, 'brew', { spell: { ...spell, name } }, typed?.name ? {} : form)]
    : []
}

const checkBrewer = ({ state }: Context, out: Outcome, id: string): void => {
  requireRule(state, WEATHER_WITCHES, WITCHES_TITLE)
  const who = characterIn(state, id)
  if (!isWitch(who)) out.warn(who, `${who.name} has no ${WEATHER_MAGIC}, and is no weather witch.`)
}

export const brew: ActivityRule<ActivityOf<'brew'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    brew: potions,
    enchant: toWitches(lesser, 'enchant'),
    charge: toWitches(charge, 'charge'),
    open: toWitches(openItem, 'open'),
    instil: toWitches(instil, 'instil'),
    attune: toWitches(attune, 'attune'),
    talisman: toWitches(openTalisman, 'talisman'),
    familiar: toWitches(bindFamiliar, 'familiar'),
  },
  resolve({ spell, herbs, ...work }, context, out) {
    checkBrewer(context, out, work.who)
    const potion = { name: spell.name, power: Power.parse({ spell }), bonuses: [] }
    asWitch(charge, { ...work, ...potion, kind: 'charge' }, context, out, HERBALISM, herbs)
  },
}

const longevityOffers = (query: CellQuery): Candidate[] => {
  const { state, who } = query
  const text = query.text.replace(/^(potion\s*)?(for\s*)?/i, '')
  const drinkers = text ? onStage(state).filter(({ name }) => matches(name, text)) : [who]
  return (isWitch(who) ? drinkers : []).map(({ id }) =>
    offer(query, 'brewLongevity', id === who.id ? {} : { recipient: id }),
  )
}

export const brewLongevity: ActivityRule<ActivityOf<'brewLongevity'>> = {
  tone: 'lab',
  free: true,
  verbs: { longevity: longevityOffers },
  resolve({ herbs, ...work }, context, out) {
    checkBrewer(context, out, work.who)
    asWitch(longevity, { ...work, kind: 'longevity', vis: [] }, context, out, HERBALISM, herbs)
  },
}
