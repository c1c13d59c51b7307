import { nameOf } from '#rules/engine/state'
import { familiarOf } from '#rules/game/characters/familiar'
import { artsOpened, score } from '#rules/game/characters/scores'
import { sheetActionsOf } from '#rules/house-rules/sheet-actions'
import type { SheetAction } from '#shared/contract/packs'
import { GROGS_PAGE } from './weird-grogs'

export const sheetActions = sheetActionsOf({
  'amurgsval.confidence-dice': (_world, who) => [
    Boolean(who.facts.confidence) && {
      label: 'Declare or restore Confidence',
      to: `/dice?roll=amurgsval.confidence&who=${who.id}`,
    },
  ],
  'amurgsval.writing': ({ rules }, who) => [
    (artsOpened(who) || score(rules, who, 'Scribe Latin') > 0) && {
      label: 'Set the writing rates',
      event: { kind: 'writingRates', who: who.id, ...who.writingRates.get('rates') },
    },
  ],
  'amurgsval.many-assistants': ({ state }, who) => [
    artsOpened(who) && { label: 'Say how an assistant gets on', event: { kind: 'labMate', who: who.id } },
    ...[...who.labMates].map(([assistant, mate]): SheetAction => ({
      label: `Change how ${nameOf(state, assistant)} gets on`,
      event: { kind: 'labMate', who: who.id, assistant, ...mate },
    })),
  ],
  'amurgsval.vis-side-effects': (_world, who) => [
    artsOpened(who) && { label: 'Enter what study from vis left', event: { kind: 'visResult', who: who.id } },
  ],
  'amurgsval.faerie-familiars': (world, who) => [
    familiarOf(world, who) && {
      label: 'Enter the familiar’s faerie bond',
      event: { ...who.faerieBond.get('bond'), kind: 'faerieBond', who: who.id },
    },
  ],
  'amurgsval.weird-grogs': () => [{ label: 'Roll weird grogs', to: GROGS_PAGE }],
})
