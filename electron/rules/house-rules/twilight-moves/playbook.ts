import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { term } from '#rules/engine/total'
import { artsOpened, characteristic } from '#rules/game/characters/scores'
import type { SheetAction } from '#shared/contract/packs'
import type { EventOf } from '#shared/events'
import { Playbook } from '#shared/topics/twilight-moves'
import type { Term } from '#shared/total'
import type { Block } from '#shared/views/sheet'
import { signed } from '#shared/words'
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

const mindOf = (world: World, who: Character): number =>
  playbookOf(who).mind ?? characteristic(world, who, 'int').value

export const comprehensionTerms = (world: World, who: Character): Term[] => [
  term('Mind', mindOf(world, who), 'house rule'),
  ...(/criamon/i.test(who.facts.house ?? '') ? [term('Book', playbookOf(who).book, 'house rule')] : []),
]

const rowsOf = (world: World, who: Character, kept = playbookOf(who)): string[][] => [
  ['Mind', signed(kept.mind ?? characteristic(world, who, 'int').value)],
  ['Book', signed(kept.book)],
  ['Masteries', kept.arts.join(', ') || 'None'],
  ['Advanced moves', kept.moves.join(', ') || 'None'],
]

export const playbookBlocks = (world: World, who: Character): Block[] =>
  artsOpened(who) ? [{ title: BLOCK, rows: rowsOf(world, who) }] : []

export const playbook = (input: EventOf<'playbook'>, context: Context, out: Outcome): void => {
  requireRule(context.state, COMPREHEND, TITLE)
  const who = characterIn(context.state, input.who)
  const kept = Playbook.parse(input)
  out.summary = `${who.name}’s Twilight moves are changed`
  out.line(who, BLOCK).details.push(...rowsOf(context, who, kept).map((row) => row.join(': ')))
  putPlaybook(out, who, kept)
}

export const playbookEdits = (_world: World, who: Character): SheetAction[] =>
  artsOpened(who)
    ? [
        {
          label: 'Change Mind, Book, masteries or moves',
          event: { kind: 'playbook', who: who.id, ...playbookOf(who) },
        },
        { label: 'Add a scar', event: { kind: 'scar', who: who.id } },
      ]
    : []
