import { z } from 'zod'
import type { EventRule } from '#rules/engine/rule'
import type { Ruleset } from '#rules/engine/ruleset'
import { bookIn, type Character, characterIn, onStage, type State } from '#rules/engine/state'
import { score } from '#rules/game/characters/scores'
import { totalIn } from '#rules/house-rules/example-total'
import { Craft, CRAFT_NAMES, holdsSpell } from '#shared/book'
import { withFields } from '#shared/edits'
import { flag } from '#shared/fields'
import { CRAFTSMANSHIP } from '#shared/topics/covenants-library'
import { listed } from '#shared/words'
import { houseRule } from '../house-rule'
import { requireRule } from '../required'
import { FIFTH_ONLY, improve, markWritten } from './books'

const TITLE = 'Craftsmanship'
const SKILLED = 6
const ABILITIES: Record<Craft, RegExp> = {
  scribe: /^Profession: Scribe$/i,
  illuminator: /^(Profession|Craft): Illuminat/i,
  binder: /^(Profession|Craft): (Book ?)?bind/i,
}

const isSkilled = (rules: Ruleset, who: Character, craft: Craft): boolean =>
  [...who.xp.keys()].some(
    (subject) => ABILITIES[craft].test(subject) && score(rules, who, subject) >= SKILLED,
  )

const named = (crafts: readonly Craft[]): string =>
  listed(crafts.map((craft) => CRAFT_NAMES[craft].toLowerCase()))
const orNone = (crafts: Craft[]): Craft[] | undefined => (crafts.length ? crafts : undefined)

export const bookCraft: EventRule<'bookCraft'> = (input, context, out) => {
  requireRule(context.state, CRAFTSMANSHIP, TITLE)
  const { title, unskilled = [] } = bookIn(context.state, input.book)
  const done = unskilled.filter((craft) => craft !== 'scribe' && input.crafts.includes(craft))
  if (input.crafts.includes('scribe')) out.warn(null, 'Only a new copy can be better scribed.')
  if (!done.length) out.warn(null, `${title} gains nothing by that.`)
  else
    improve(context, out, input.book, done.length, {
      unskilled: orNone(unskilled.filter((craft) => !done.includes(craft))),
    })
  out.summary = `${title} goes to a skilled ${named(input.crafts)} (Quality +${done.length})`
}

const hired = (craft: string): z.ZodDefault<z.ZodBoolean> =>
  flag(`A skilled ${craft} is always to be had`, {
    hint: 'Hired, without a sheet, or replaced by magic',
  }).default(false)

export const craftsmanship = houseRule({
  id: 'craftsmanship',
  title: TITLE,
  summary: `A book’s Quality starts at Communication + 3, and gains 1 each for a scribe, an illuminator and a binder with a score of ${SKILLED} or more. With all three it is as the core book has it.`,
  ours: 'Anyone on stage with the score serves, and gives up no season. A copy has the skill of its own scribe, and the illuminator and binder of its own time. A book that does not say otherwise was made by three skilled hands.',
  settings: z.object({ scribe: hired('scribe'), illuminator: hired('illuminator'), binder: hired('binder') }),
  notIn: FIFTH_ONLY,
  example: {
    of: 'A tractatus by a maga with Communication +2, at a covenant with a skilled scribe and no other artisan',
    shows(sandbox) {
      sandbox.add('Scribe', { scores: { 'Profession: Scribe': SKILLED } })
      sandbox.magus('Maga', { counts: { com: 2 }, scores: { Ignem: 10 } })
      const text = { title: 'On Fire', book: 'tractatus', subject: 'Ignem' } as const
      return totalIn(sandbox.preview({ kind: 'write', who: 'Maga', ...text }).account, 'Quality')
    },
  },
  workings(settings, when) {
    const lacking = (state: State, rules: Ruleset): Craft[] =>
      Craft.options.filter(
        (craft) => !settings[craft] && !onStage(state).some((who) => isSkilled(rules, who, craft)),
      )
    return {
      adjust: {
        bookQuality: ({ rules }) =>
          lacking(when.state, rules).map((craft) => ({ label: `No skilled ${named([craft])}`, add: -1 })),
      },
      after(input, { state, rules }, out) {
        if (input.kind !== 'write' && input.kind !== 'copy') return
        const who = characterIn(state, input.who)
        if (input.kind === 'write') return markWritten(out, who, { unskilled: orNone(lacking(state, rules)) })
        const unskilled = [
          ...(isSkilled(rules, who, 'scribe') ? [] : ['scribe' as const]),
          ...lacking(state, rules).filter((craft) => craft !== 'scribe'),
        ]
        for (const put of out.effects.flatMap((effect) => (effect.op === 'register' ? effect.put : []))) {
          // A corrupt copy stays useless, however fine.
          if (put.list !== 'books' || !put.value?.quality || holdsSpell(put.value)) continue
          const quality = Math.max(
            0,
            put.value.quality + (put.value.unskilled?.length ?? 0) - unskilled.length,
          )
          put.value = withFields(put.value, { quality, unskilled: orNone(unskilled) })
          out
            .line(who)
            .details.unshift(
              `Quality ${quality}${unskilled.length ? `, with no skilled ${named(unskilled)}` : ''}`,
            )
        }
      },
      bookPage(_world, id, { unskilled = [] }) {
        const crafts = unskilled.filter((craft) => craft !== 'scribe')
        return {
          facts: unskilled.length
            ? [{ label: 'Made without', value: `A skilled ${named(unskilled)} (−${unskilled.length})` }]
            : [],
          actions: crafts.length
            ? [{ label: 'Illuminate or bind', event: { kind: 'bookCraft', book: id, crafts } }]
            : [],
        }
      },
    }
  },
})
