import type { Errand } from '#shared/contract/packs'
import type { EventOf } from '#shared/events'
import { Playbook } from '#shared/features/twilight-moves'
import type { Term } from '#shared/total'
import type { Block } from '#shared/views/sheet'
import { signed } from '#shared/words'
import type { Outcome } from '../../outcome'
import type { Context, Moment } from '../../ruleset'
import { artsOpened, characteristic } from '../../scores'
import { type Character, characterIn } from '../../state'
import { term } from '../../total'
import { requireRule } from '../required'

/** What the 2d6 game keeps on a magus's sheet. */

export const COMPREHEND = 'twilight-moves.comprehend'
export const TITLE = 'Comprehending Twilight'
const BLOCK = 'Twilight moves'

export const playbookOf = (who: Character): Playbook => who.playbook.get('own') ?? Playbook.parse({})

export const putPlaybook = (out: Outcome, who: Character, kept: Playbook): void =>
  out.hold(who, {
    list: 'playbook',
    key: 'own',
    value: { ...kept, arts: [...new Set(kept.arts)], moves: [...new Set(kept.moves)] },
  })

const mindOf = (moment: Moment, who: Character): number =>
  playbookOf(who).mind ?? characteristic(moment, who, 'int').value

export const comprehensionTerms = (moment: Moment, who: Character): Term[] => [
  term('Mind', mindOf(moment, who), 'house rule'),
  ...(/criamon/i.test(who.facts.house ?? '') ? [term('Book', playbookOf(who).book, 'house rule')] : []),
]

const rowsOf = (moment: Moment, who: Character, kept = playbookOf(who)): string[][] => [
  ['Mind', signed(kept.mind ?? characteristic(moment, who, 'int').value)],
  ['Book', signed(kept.book)],
  ['Masteries', kept.arts.join(', ') || 'None'],
  ['Advanced moves', kept.moves.join(', ') || 'None'],
]

export const playbookBlocks = (moment: Moment, who: Character): Block[] =>
  artsOpened(who) ? [{ title: BLOCK, rows: rowsOf(moment, who) }] : []

export const playbook = (input: EventOf<'playbook'>, context: Context, out: Outcome): void => {
  requireRule(context.state, COMPREHEND, TITLE)
  const who = characterIn(context.state, input.who)
  const kept = Playbook.parse(input)
  out.summary = `${who.name}’s Twilight moves are changed`
  out.line(who, BLOCK).details.push(...rowsOf(context, who, kept).map((row) => row.join(': ')))
  putPlaybook(out, who, kept)
}

export const playbookEdits = (_moment: Moment, who: Character): Errand[] =>
  artsOpened(who)
    ? [
        {
          label: 'Change Mind, Book, masteries or moves',
          event: { kind: 'playbook', who: who.id, ...playbookOf(who) },
        },
        { label: 'Add a scar', event: { kind: 'scar', who: who.id } },
      ]
    : []
