import { z } from 'zod'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { score, scoreAt } from '#rules/game/characters/scores'
import type { SheetAction } from '#shared/contract/packs'
import type { EventOf } from '#shared/events'
import { whole } from '#shared/fields'
import { formatSeason, type Season } from '#shared/season'
import { subjectNamed } from '../../catalogue/abilities'
import { houseRule } from '../house-rule'
import { requireRule } from '../required'

export const CHANGE_SPECIALITY = 'nova-semitae.change-speciality'
const TITLE = 'Changing a speciality'
const BLOCK = 'Specialities that may change'

const Settings = z.object({
  grace: whole('Seasons after the rise in which to choose', 0, 8).default(1),
})

/** The Abilities whose speciality may change now, each with the last season for it. */
const openTo = ({ state, season }: World, who: Character): [string, Season][] => {
  const { grace } = Settings.parse(state.rules.get(CHANGE_SPECIALITY))
  return [...who.roseIn].flatMap(([ability, rose]): [string, Season][] =>
    season <= rose + grace ? [[ability, rose + grace]] : [],
  )
}

/** Each rise allows one change. `rises` says that the entry itself raises the score. */
const checkChange = (
  context: Context,
  out: Outcome,
  who: Character,
  ability: string,
  { reason, rises = false }: { reason?: string; rises?: boolean },
): void => {
  if (!rises && !openTo(context, who).some(([open]) => open === ability))
    out.warn(who, `A speciality changes only when the score rises, and ${ability} has not just risen.`)
  if (!reason) out.warn(who, `Write down what in play led to the new speciality in ${ability}.`)
  if (who.roseIn.has(ability)) out.hold(who, { list: 'roseIn', key: ability, value: null })
}

export const speciality = (input: EventOf<'speciality'>, context: Context, out: Outcome): void => {
  requireRule(context.state, CHANGE_SPECIALITY, TITLE)
  const who = characterIn(context.state, input.who)
  const ability = subjectNamed(input.ability, who.xp.keys())
  const was = who.specialities.get(ability)
  out.summary = `${who.name}’s speciality in ${ability} becomes ${input.speciality}`
  out
    .line(who, input.reason || 'A new speciality')
    .details.push(`${ability}: ${was ?? 'none'} → ${input.speciality}`)
  out.hold(who, { list: 'specialities', key: ability, value: input.speciality })
  if (was) checkChange(context, out, who, ability, input)
}

const checkSheetEdit = (
  { who: id, puts, xp, reason }: EventOf<'sheet'>,
  context: Context,
  out: Outcome,
): void => {
  const who = characterIn(context.state, id)
  const { rules } = context
  const risen = xp.filter((one) => scoreAt(rules, one.subject, one.xp) > score(rules, who, one.subject))
  const changed = puts.filter(
    ({ list, key, value }) =>
      list === 'specialities' && value && (who.specialities.get(key) ?? value) !== value,
  )
  for (const { key } of changed)
    checkChange(context, out, who, key, { reason, rises: risen.some(({ subject }) => subject === key) })
}

export const specialityEdits = (world: World, who: Character): SheetAction[] =>
  openTo(world, who).map(([ability]) => ({
    label: `Change the speciality in ${ability}`,
    event: { kind: 'speciality', who: who.id, ability },
  }))

export const changeSpeciality = houseRule({
  id: 'change-speciality',
  title: TITLE,
  summary:
    'An Ability’s speciality may change when its score rises, for a reason that came up in play. A change at any other time, or without a reason, gets a warning.',
  ours: 'Each rise allows one change, in its own season or the next. A first speciality is free.',
  settings: Settings,
  example: {
    of: 'A grog’s speciality in Brawl is changed, though the score has not risen',
    shows(sandbox) {
      sandbox.add('Hamo', { scores: { Brawl: 2 }, specialities: { Brawl: 'knives' } })
      const puts = [{ list: 'specialities' as const, key: 'Brawl', value: 'dodging' }]
      const { warnings } = sandbox.preview({
        kind: 'sheet',
        who: 'Hamo',
        puts,
        reason: 'Lost his knife',
      }).account
      return warnings[0]?.text ?? 'No warning'
    },
  },
  workings: () => ({
    after(input, context, out) {
      if (input.kind === 'sheet' && !input.arrives) checkSheetEdit(input, context, out)
      for (const { who: id, subject, from, to } of out.gains) {
        const who = context.state.characters.get(id)
        if (to > from && who?.specialities.has(subject))
          out.hold(who, { list: 'roseIn', key: subject, value: context.season })
      }
    },
    blocks: (world, who) => [
      {
        title: BLOCK,
        headings: ['Ability', 'Speciality', 'Through'],
        rows: openTo(world, who).map(([ability, last]) => [
          ability,
          who.specialities.get(ability) ?? '',
          formatSeason(last, world.opens),
        ]),
      },
    ],
  }),
})
