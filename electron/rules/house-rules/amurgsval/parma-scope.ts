import { z } from 'zod'
import { choice, listedIn } from '#shared/fields'
import type { Option } from '#shared/views/finding'
import { folded } from '#shared/words'
import { guidedRoll, rollExtra } from '#rules/game/casting/guided'
import { Refusal } from '#shared/refusal'
import { UNRESISTED } from '#rules/game/casting/penetration'
import { houseRule } from '../house-rule'
import { detailsIn, rolled } from './examples'

const VERDICTS = {
  stopped: 'Parma stands in its way',
  passes: 'Parma does not stop it',
  felt: 'Parma does not stop it, but the magus feels watched',
  unfelt: 'Parma neither stops it nor feels it',
}

interface Case {
  label: string
  verdict: keyof typeof VERDICTS
  why: string
  /** Those that the source names. */
  spells?: readonly string[]
}

// prettier-ignore
const CASES = {
  created: { label: 'Strikes with something made by magic', verdict: 'stopped', why: 'What magic has made is kept out', spells: ['Ball of Abysmal Flame', 'Mighty Torrent of Water', 'Lungs of Watery Death'] },
  lasting: { label: 'Strikes with something made lasting by vis', verdict: 'passes', why: 'Vis made it real before it arrived' },
  unnatural: { label: 'Strikes with matter made unnatural', verdict: 'stopped', why: 'Only active magic holds it in that state, as with water turned to vitriol', spells: ['Infernal Smoke of Death'] },
  direct: { label: 'Is cast on the magus', verdict: 'stopped', why: 'The spell works on the magus directly', spells: ['Clenched Grasp of the Crushed Heart', 'Blessing of Childlike Bliss', 'Veil of Invisibility', 'Curse of Circe', 'Lift the Dangling Puppet'] },
  inward: { label: 'Looks inside the magus', verdict: 'stopped', why: 'This Intellego must reach within', spells: ['Posing the Silent Question', 'Vision of Heat’s Light'] },
  bearing: { label: 'Makes something to walk or ride on', verdict: 'passes', why: 'A created bridge or horse bears a magus like any other', spells: ['Conjuration of the Swift Retreat'] },
  moved: { label: 'Moves a natural thing from afar: a sword, a boulder', verdict: 'passes', why: 'The magic holds it from outside the Parma', spells: ['Piercing Shaft of Wood', 'The Earth Split Asunder'] },
  gripped: { label: 'Moves a natural thing up close: a dagger', verdict: 'stopped', why: 'The magic that holds it would have to come inside the Parma' },
  changed: { label: 'Turns one natural thing into another', verdict: 'passes', why: 'What strikes is natural, as when juice becomes hemlock', spells: ['Rain of Stones', 'Crystal Dart', 'Teeth of the Earth Mother'] },
  illusion: { label: 'Is an illusion on an object', verdict: 'passes', why: 'An illusion stays on an object that comes inside the Parma' },
  scrying: { label: 'Scries with the outer senses', verdict: 'felt', why: 'It only looks on from outside', spells: ['Enchantment of the Scrying Pool'] },
  past: { label: 'Scries the past by a ritual', verdict: 'unfelt', why: 'It looks at what is already over', spells: ['Eyes of the Past'] },
} satisfies Record<string, Case>
type Reach = keyof typeof CASES

const reach = (title: string, hint?: string): z.ZodOptional<z.ZodEnum<{ [V in Reach]: V }>> =>
  choice(
    title,
    Object.fromEntries(Object.entries(CASES).map(([key, { label }]) => [key, label])) as Record<
      Reach,
      string
    >,
    { hint },
  ).optional()

const NAMED = Object.values<Case>(CASES).flatMap((one) => (one.spells ?? []).map((spell) => ({ spell, one })))
const bare = (spell: string): string => folded(spell).replace(/^the /, '')

const caseOf = (how: Reach | undefined, spell: unknown): Case | undefined =>
  how ? CASES[how] : NAMED.find((named) => bare(named.spell) === bare(String(spell)))?.one

export const parmaSpells = (): Option[] =>
  NAMED.map(({ spell, one }) => ({ value: spell, label: spell, detail: one.label }))

const ruling = guidedRoll({
  id: 'amurgsval.parma',
  title: 'Parma ruling',
  summary: 'Whether Parma Magica has a say, by what the spell does or by a spell that has been ruled on.',
  schema: z.object({
    reach: reach('The spell'),
    spell: listedIn('parmaSpells', 'Or one that is ruled on').optional(),
  }),
  resolve({ reach, spell }, _context, out) {
    const found = caseOf(reach, spell)
    if (!found) throw new Refusal('Choose what the spell does, or a spell from the list.')
    out.summary = VERDICTS[found.verdict]
    out
      .line(null, found.label)
      .details.push(
        found.why,
        found.verdict === 'stopped' ? 'The spell must penetrate' : 'No Penetration is needed',
        ...(found.spells ? [`Ruled so: ${found.spells.join(', ')}`] : []),
      )
  },
})

const inCasting = rollExtra({
  to: ['casting'],
  schema: z.object({ reach: reach('Against Parma, the spell', 'Known for the spells that are ruled on') }),
  before({ reach, spell }) {
    const found = caseOf(reach, spell)
    if (found && found.verdict !== 'stopped') return { tags: [UNRESISTED] }
  },
  after({ reach, spell }, _context, out, { succeeded }) {
    const found = caseOf(reach, spell)
    if (found && succeeded) out.lines[0]?.details.push(`${VERDICTS[found.verdict]}. ${found.why}`)
  },
})

export const parmaScope = houseRule({
  id: 'parma-scope',
  title: 'What Parma stops',
  summary:
    'Parma stops what magic has made or made unnatural, spells cast on the magus, and Intellego that must look inside. It does not stop natural things moved from outside it or changed into other natural things, nor keep a magus off a conjured bridge, nor dispel illusions. Scrying from outside is felt and not stopped. The Dice screen gains a Parma ruling, and a casting heeds it.',
  ours: 'The source speaks of Parma. Here what passes Parma passes all Magic Resistance.',
  settings: z.object({}),
  example: {
    of: 'Crystal Dart, barely cast, against a Magic Resistance of 20',
    shows(sandbox) {
      sandbox.magus('Ilse', { scores: { Muto: 3, Terram: 3 } })
      const spell = { spell: 'Crystal Dart', technique: 'Muto', form: 'Terram', level: 10 }
      return detailsIn(rolled(sandbox, 'casting', { who: 'Ilse', ...spell, resistance: 20 }, { roll: [5] }))
    },
  },
  workings: () => ({ rolls: [ruling], rollExtras: [inCasting] }),
})
