import { onStage, type State } from '#rules/engine/state'
import type { Topic } from '#rules/engine/topic'
import { inShorthand } from '#rules/game/books/shorthand'
import type { Book } from '#shared/book'
import type { Option } from '#shared/views/finding'
import { labBonuses } from './bonuses'
import { seekInsight, stabilize } from './breakthroughs'
import { extract } from './extract'
import { fixConnection } from './fix-connection'
import { withdrawal } from './hours'
import { invent } from './invent'
import { lab } from './lab-changes'
import { buildLab, improveLab } from './lab-building'
import { decode, writeUp } from './lab-texts'
import { hasTrait, traitLabel } from './labs'
import { research } from './research'
import { studyVis } from './study-vis'
import { teachSpells } from './teach-spells'
import { labBlocks } from './view'

const textsIn = (state: State, wanted: (id: string, book: Book) => boolean): Option[] =>
  [...state.books]
    .filter(([id, book]) => book.kind === 'labText' && wanted(id, book))
    .map(([value, { title, subject, level = '', author }]) => ({
      value,
      label: title,
      detail: `${subject} ${level}${author ? `, by ${author}` : ''}`,
    }))

const placeOf = (owner?: string): string =>
  owner ? `/characters/${owner}/laboratory` : '/covenant/laboratories'

export const laboratory = {
  activities: {
    studyVis,
    invent,
    teachSpells,
    writeUp,
    decode,
    extract,
    fixConnection,
    stabilize,
    seekInsight,
    buildLab,
    improveLab,
  },
  events: { lab, research, withdrawal },
  adjust: labBonuses,
  blocks: labBlocks,
  notices: ({ state }) => [
    ...[...state.labs.values()].flatMap((one) =>
      ['Damaged', 'Wrecked']
        .filter((name) => hasTrait(one, name))
        .map((name) => ({ text: `${one.name} is ${name}, and needs repair.`, to: placeOf(one.owner) })),
    ),
    ...onStage(state).flatMap((who) =>
      [...who.research.values()]
        .filter(({ trials }) => trials.some(({ stage }) => stage === 'discovered'))
        .map(({ title }) => ({
          text: `${who.name} has a discovery to stabilize: ${title}.`,
          to: placeOf(who.id),
        })),
    ),
  ],
  findable: ({ state }) =>
    [...state.labs.values()].map(({ name, owner, traits, notes = '' }) => ({
      kind: 'Laboratory',
      title: name,
      words: [...traits.map(traitLabel), notes].join(' '),
      to: placeOf(owner),
    })),
  lists: {
    labs: ({ state }) => [...state.labs].map(([value, { name }]) => ({ value, label: name })),
    labTexts: ({ state }) => textsIn(state, () => true),
    shorthand: ({ state }) => textsIn(state, (id, book) => inShorthand(state, id, book)),
    research: ({ state }) =>
      onStage(state).flatMap((who) =>
        [...who.research.values()].map(({ title }) => ({ value: title, label: title, detail: who.name })),
      ),
  },
} satisfies Topic
