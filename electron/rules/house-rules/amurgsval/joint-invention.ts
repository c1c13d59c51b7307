import { z } from 'zod'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { adjusted, total } from '#rules/engine/total'
import { understand } from '#rules/game/books/shorthand'
import { gatherQuirks, workOn } from '#rules/game/characters/projects'
import { othersWith } from '#rules/game/characters/roster'
import { artsOpened, score } from '#rules/game/characters/scores'
import { describeSpell, learnSpell, spellKey, textFor, withQuirksNoted } from '#rules/game/characters/spells'
import { offer, toMagi, typedPower } from '#rules/game/enchanting/offering'
import { spellFaults } from '#rules/game/laboratory/design'
import { spellTask } from '#rules/game/laboratory/invent'
import { labExposure, labSeason } from '#rules/game/laboratory/lab-season'
import { MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { artsOf, artTerms } from '#rules/game/magic/arts'
import { unfinished } from '#rules/game/study/subjects'
import { totalIn } from '#rules/house-rules/example-total'
import type { ActivityOf } from '#shared/activities'
import type { Spell } from '#shared/spell'
import type { Total } from '#shared/total'
import { capitalised, listed } from '#shared/words'
import { houseRule } from '../house-rule'
import { affinitiesIn } from './affinity-after-requisites'

const artsTotal = ({ state, rules }: World, who: Character, spell: Spell): Total =>
  adjusted(
    total(`${who.name}’s Arts`, artTerms(rules, who, spell)),
    state.rules.has('amurgsval.affinity-after-requisites')
      ? affinitiesIn({ who, rules, subjects: artsOf(spell) })
      : [],
  )

const finish = (context: Context, out: Outcome, magi: [Character, ...Character[]], spell: Spell): void => {
  const names = listed(magi.map(({ name }) => name))
  const theory = Math.min(...magi.map((who) => score(context.rules, who, MAGIC_THEORY)))
  const key = `b${context.id}`
  const text = {
    ...textFor(magi[0], spell),
    author: names.slice(0, 200),
    notes: `Magic Theory ${theory}. It bears the sigils of ${names}.`,
  }
  out.register({ list: 'books', key, value: text })
  for (const who of magi) {
    learnSpell(context, out, who, spell)
    if (who !== magi[0]) understand(out, who, key, text)
    out.line(who).details.push(`Learned · Lab Text at Magic Theory ${theory}`)
  }
  out.news.push(`${names} invented ${describeSpell(spell)}.`)
}

export const inventTogether: ActivityRule<ActivityOf<'inventTogether'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    together: toMagi((query) => [
      ...unfinished(query, 'inventTogether'),
      offer(
        query,
        'inventTogether',
        { spell: { ...typedPower(query).spell, ...(!query.text && { name: 'New spell' }) } },
        {
          title: 'Invent a spell together…',
          detail: 'On the lowest Arts total; all learn it',
          incomplete: true,
        },
      ),
    ]),
  },
  resolve(input, context, out) {
    const { state, rules } = context
    const { spell, partners } = input
    const who = characterIn(state, input.who)
    const others = othersWith(state, who, partners)
    const own = artsTotal(context, who, spell)
    const theirs = others.map((one) => artsTotal(context, one, spell))
    const lowest = theirs.reduce((low, one) => (one.value < low.value ? one : low), own)
    const task = {
      ...spellTask(spell),
      adjustments: [
        {
          label: `${lowest.label} are the lowest, ${lowest.value}`,
          add: lowest.value - own.value,
          tag: 'house rule' as const,
        },
      ],
    }
    const title = `Invent ${spell.name} together`
    out.summary = capitalised(`${listed([who, ...others].map(({ name }) => name))} work on ${spell.name}`)
    out.line(who, title)
    if (!others.length) out.warn(who, 'Name at least one other magus.')
    for (const [place, one] of others.entries()) {
      out.line(one, title).totals.push(...theirs.slice(place, place + 1))
      if (!artsOpened(one)) out.warn(one, `${one.name}’s Arts have not been opened.`)
    }
    const assistants = input.assistants.filter((id) => !partners.includes(id))
    labSeason(context, out, { ...input, assistants }, title, task, (_, lab, newQuirks) => {
      if (who.spells.has(spellKey(spell))) return out.warn(who, `${who.name} already knows ${spell.name}.`)
      for (const fault of spellFaults(rules, spell, spell.level)) out.warn(who, fault)
      const pace = lab.value - spell.level
      if (pace <= 0) out.warn(who, `Lab Total ${lab.value} must exceed the level, ${spell.level}.`)
      const key = `together ${spellKey(spell)}`
      const resume = { kind: input.kind, who: who.id, spell, partners, assistants: [] }
      const project = { label: `Inventing ${describeSpell(spell)} together`, needed: spell.level, resume }
      const { finished } = workOn(out, who, key, project, pace)
      const quirks = gatherQuirks(out, who, key, newQuirks, finished)
      if (finished) finish(context, out, [who, ...others], withQuirksNoted(spell, quirks))
    })
    for (const one of others) labExposure(context, out, one, {})
  },
}

export const jointInvention = houseRule({
  id: 'joint-invention',
  title: 'Inventing together',
  summary:
    'Magi may invent one spell together, on the lowest of their Arts totals, and all of them learn it. Its Lab Text has the lowest of their Magic Theories, and the spell every one’s sigil. Type “together” in the Seasons grid.',
  ours: 'An Arts total is Technique + Form, with requisites and Affinities. The rest of the Lab Total is that of the magus whose cell it is. Those who share the last season learn the spell.',
  settings: z.object({}),
  example: {
    of: 'The Lab Total in an aura of 3, for Arts totals of 22 and 17',
    shows(sandbox, on) {
      sandbox.magus('Ilse', { scores: { Creo: 10, Ignem: 12 } })
      sandbox.magus('Orm', { scores: { Creo: 9, Ignem: 8 } })
      const spell = { name: 'Cold Lamp', technique: 'Creo', form: 'Ignem', level: 10 } as const
      return on
        ? totalIn(
            sandbox.preview({ kind: 'inventTogether', who: 'Ilse', partners: ['Orm'], spell }).account,
            'Lab Total',
          )
        : 'Each invents it alone'
    },
  },
  workings: () => ({}),
})
