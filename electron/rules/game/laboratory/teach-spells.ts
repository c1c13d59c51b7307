import type { ActivityRule, Candidate, CellQuery } from '#rules/engine/rule'
import { type Character, characterIn, onStage } from '#rules/engine/state'
import { adjustmentsTo, bonusOf } from '#rules/engine/total'
import { othersWith } from '#rules/game/characters/roster'
import { artsOpened } from '#rules/game/characters/scores'
import { describeSpell, knownSpell, learnSpell, spellKey } from '#rules/game/characters/spells'
import type { ActivityOf } from '#shared/activities'
import { formatArts } from '#shared/arts'
import { sumOf } from '#shared/collections'
import type { Spell } from '#shared/spell'
import type { Total } from '#shared/total'
import { counted, listed, matches } from '#shared/words'
import { spellTask } from './invent'
import { labExposure } from './lab-season'
import { isLabSeasonLost, labTotal } from './lab-total'

/** Each spell that one of this person and another could teach the other, where the typed words fit. */
const lessons =
  (role: 'teacher' | 'pupil', needsWords = false) =>
  ({ state, who, text }: CellQuery): Candidate[] =>
    (needsWords && !text ? [] : onStage(state))
      .filter((other) => other !== who && artsOpened(other) && artsOpened(who))
      .flatMap((other) => {
        const [teacher, pupil] = role === 'teacher' ? [who, other] : [other, who]
        // Under a verb that is shared with other lessons, a name alone does not ask for spells.
        return [...teacher.spells]
          .filter(([key]) => !pupil.spells.has(key) && !(needsWords && matches(other.name, text)))
          .filter(([, spell]) =>
            matches(`${other.name} ${spell.name} ${formatArts(spell)} spells to from`, text),
          )
          .map(([, { name }]): Candidate => ({
            activity: { kind: 'teachSpells', who: teacher.id, pupils: [pupil.id], spells: [name] },
          }))
      })
      .slice(0, 20)

const levelsOf = (spells: readonly Spell[]): number => sumOf(spells, ({ level }) => level)

export const teachSpells: ActivityRule<ActivityOf<'teachSpells'>> = {
  tone: 'lab',
  free: true,
  verbs: { spells: lessons('teacher'), teach: lessons('teacher', true), learn: lessons('pupil', true) },
  resolve(input, context, out) {
    const { state, rules } = context
    const teacher = characterIn(state, input.who)
    const pupils = othersWith(state, teacher, input.pupils)
    const names = listed(pupils.map(({ name }) => name))
    const line = out.line(teacher, `Teach ${names} spells`)
    out.summary = `${teacher.name} teaches ${listed(input.spells)} to ${names}`
    if (pupils.length !== 1) out.warn(teacher, 'Spells are taught to one other person at a time.')
    const isLost = isLabSeasonLost(context, teacher)
    if (isLost) out.warn(teacher, 'With more than twenty days lost, no lab work is possible.')
    // A teacher who is hard to follow halves both Lab Totals.
    const adjustments = [...bonusOf(input), ...adjustmentsTo(rules, 'pupilAdvancement', { who: teacher })]
    const shown = (who: Character, lab: Total): number => {
      const { totals } = out.line(who)
      if (!totals.some(({ label, value }) => label === lab.label && value === lab.value)) totals.push(lab)
      return lab.value
    }

    const offered = [...new Set(isLost ? [] : input.spells)].flatMap((name) => {
      const known = knownSpell(teacher, name)
      if (!known) out.warn(teacher, `${teacher.name} does not know ${name}.`)
      return known
        ? {
            spell: known,
            limit: shown(teacher, labTotal(context, teacher, { ...spellTask(known), adjustments })),
          }
        : []
    })
    const most = Math.max(0, ...offered.map(({ limit }) => limit))
    const taught: Spell[] = []
    for (const { spell, limit } of offered) {
      const alike = taught.filter(
        ({ technique, form }) => technique === spell.technique && form === spell.form,
      )
      if (levelsOf(taught) + spell.level > most)
        out.warn(teacher, `${spell.name} is left out: ${teacher.name} teaches ${most} levels in all.`)
      else if (levelsOf(alike) + spell.level > limit)
        out.warn(
          teacher,
          `${spell.name} is left out: ${teacher.name} teaches ${limit} levels of ${formatArts(spell)}.`,
        )
      else taught.push(spell)
    }
    line.details.push(`${levelsOf(taught)} of ${counted(most, 'level')}`)

    for (const pupil of pupils) {
      const { details } = out.line(pupil, `Taught spells by ${teacher.name}`)
      if (!artsOpened(pupil)) out.warn(pupil, `${pupil.name}’s Arts have not been opened.`)
      // A Magical Focus is the teacher's own.
      for (const { focus, ...spell } of taught) {
        const lab = shown(pupil, labTotal(context, pupil, { ...spellTask(spell, 'taught'), adjustments }))
        if (pupil.spells.has(spellKey(spell))) out.warn(pupil, `${pupil.name} already knows ${spell.name}.`)
        else if (lab < spell.level)
          out.warn(pupil, `${spell.name} is level ${spell.level}, and ${pupil.name}’s Lab Total is ${lab}.`)
        else {
          learnSpell(context, out, pupil, spell)
          details.push(spell.name)
          out.news.push(`${pupil.name} learned ${describeSpell(spell)} from ${teacher.name}.`)
        }
      }
      labExposure(context, out, pupil, {})
    }
    labExposure(context, out, teacher, input)
  },
}
