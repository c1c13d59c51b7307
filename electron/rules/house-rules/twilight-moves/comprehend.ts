import { z } from 'zod'
import type { Context } from '#rules/engine/dice'
import type { Adjustment, Situation } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import { type Character, characterIn } from '#rules/engine/state'
import { guidedRoll, rollExtra } from '#rules/game/casting/guided'
import { addScar } from '#rules/game/casting/twilight-effects'
import { describeSpell, learnSpell } from '#rules/game/characters/spells'
import { warp } from '#rules/game/warping/points'
import { Art } from '#shared/arts'
import { many, Name, pick, text, whole } from '#shared/fields'
import { Spell } from '#shared/spell'
import { counted, folded } from '#shared/words'
import { houseRule } from '../house-rule'
import { ENTER_TWILIGHT, ETERNAL } from './enter-twilight'
import { move } from './move'
import { comprehensionTerms, playbookBlocks, playbookOf, putPlaybook, TITLE } from './playbook'

const Marks = z.object({
  scar: text('Twilight Scar', { hint: 'Once you know how it went' }).optional(),
  arts: many(Art, 'Masteries gained or lost').default([]),
  moves: many(Name, 'Advanced moves gained or lost').default([]),
  formulas: many(Spell, 'Formulas learned', { hint: 'Of effects that the magus has made before' }).default(
    [],
  ),
})
type Marks = z.infer<typeof Marks>

const gain = (context: Context, out: Outcome, who: Character, marks: Marks, boons: number): void => {
  const { arts, moves, formulas } = marks
  const had = playbookOf(who)
  if (arts.length + moves.length + formulas.length !== boons)
    out.warn(who, `Choose ${counted(boons, 'boon')}: a formula, a mastery or an advanced move.`)
  for (const art of arts.filter((one) => had.arts.includes(one)))
    out.warn(who, `${who.name} has mastered ${art} already.`)
  if (arts.length || moves.length)
    putPlaybook(out, who, { ...had, arts: [...had.arts, ...arts], moves: [...had.moves, ...moves] })
  for (const spell of formulas) learnSpell(context, out, who, spell)
  out
    .line(who)
    .details.push(
      ...arts.map((art) => `Masters ${art}`),
      ...moves.map((name) => `Gains the move ${name}`),
      ...formulas.map((spell) => `Knows ${describeSpell(spell)}`),
    )
}

const lose = (out: Outcome, who: Character, { arts, moves }: Marks): void => {
  const had = playbookOf(who)
  const named = [...arts, ...moves].map(folded)
  const stays = (name: string): boolean => !named.includes(folded(name))
  const held = [...had.arts, ...had.moves]
  const lost = held.filter((name) => !stays(name))
  if (held.length && lost.length !== 1) out.warn(who, `Choose one to lose: ${held.join(', ')}.`)
  if (lost.length)
    putPlaybook(out, who, { ...had, arts: had.arts.filter(stays), moves: had.moves.filter(stays) })
  out
    .line(who)
    .details.push(...(held.length ? lost.map((name) => `Loses ${name}`) : ['No mastery or move to lose']))
}

/** Makes the move, and answers with how it went, in words. */
const attempt = (context: Context, out: Outcome, who: Character, marks: Marks, eternal = false): string => {
  const terms = comprehensionTerms(context, who)
  const { value } = move(context, out, who, { purpose: 'understand', label: 'Comprehending', terms })
  const boons = value >= 10 ? 2 : value >= 7 ? 1 : 0
  if (eternal && !boons) {
    out.set(who, { died: context.season, fate: 'Eternal Twilight' })
    out.news.push(`${who.name} never returned from Eternal Twilight.`)
    return 'does not comprehend it, and never returns'
  }
  if (eternal) warp(context, out, who, 1, null)
  if (boons) gain(context, out, who, marks, boons)
  else lose(out, who, marks)
  if (marks.scar) addScar(context, out, who, marks.scar, boons > 0)
  else out.warn(who, `Describe the scar: something minor and ${boons ? 'pleasant' : 'unpleasant'}.`)
  return boons ? `comprehends it, for ${counted(boons, 'boon')}` : 'does not comprehend it'
}

const afterEntering = rollExtra({
  to: ['twilight'],
  schema: Marks,
  after(input, context, out, { total }) {
    const who = characterIn(context.state, String(input.who))
    out.summary += `; ${attempt(context, out, who, input, total.value >= ETERNAL)}`
  },
})

const alone = guidedRoll({
  id: 'comprehend',
  title: 'Comprehend',
  summary: 'What a magus brings back from Twilight: 2d6 + Mind.',
  schema: z.object({ who: pick('person', 'Who'), ...Marks.shape }),
  resolve(input, context, out) {
    const who = characterIn(context.state, input.who)
    out.line(who, TITLE)
    out.summary = `${who.name} has seen Twilight, and ${attempt(context, out, who, input)}`
  },
})

const mastered =
  (add: number) =>
  ({ who, subjects = [] }: Situation): Partial<Adjustment>[] =>
    (add && who ? playbookOf(who).arts : [])
      .filter((art) => subjects.includes(art))
      .map((art) => ({ label: `Mastery of ${art}`, add }))

export const comprehend = houseRule({
  id: 'comprehend',
  title: TITLE,
  summary:
    '2d6 + Mind, and Book too for a Criamon. From 10 the magus takes two boons, and from 7 one: the formula of an effect made before, mastery of an Art, or an advanced move; and a pleasant scar. On less she loses a mastery or a move, and takes an unpleasant one.',
  ours: 'Mind is Intelligence until the sheet gives another figure. A formula becomes a known spell. Masteries and moves are kept on the sheet. The source gives them no figure, so a mastery adds what the setting says. With the rule for entering Twilight this is part of that roll; without it, it has a tab of its own.',
  settings: z.object({
    mastery: whole('What a mastered Art adds to Casting Scores and Lab Totals', 0, 20, {
      hint: 'The source gives no figure',
    }).default(0),
  }),
  example: {
    of: 'A maga with Intelligence +2 tries to comprehend her Twilight, and rolls 4 and 4',
    shows(sandbox, on) {
      sandbox.magus('Ada', { counts: { int: 2, warping: 5 } })
      const values = { who: 'Ada', points: 2, course: 'yield' }
      const dice = { understand: [4, 4], comprehend: [4], depth: [4], warping: [4] }
      return sandbox.preview({ kind: 'roll', roll: on ? 'comprehend' : 'twilight', values }, dice).account
        .summary
    },
  },
  workings: ({ mastery }, { state }) => ({
    adjust: { castingScore: mastered(mastery), labTotal: mastered(mastery) },
    ...(state.rules.has(ENTER_TWILIGHT) ? { rollExtras: [afterEntering] } : { rolls: [alone] }),
    blocks: playbookBlocks,
  }),
})
