import type { Errand } from '#shared/contract/amurgsval'
import { familiarOf } from '../../enchanting/cords'
import type { Moment } from '../../ruleset'
import { artsOpened, score } from '../../scores'
import { type Character, nameOf } from '../../state'
import { GROGS_PAGE } from './weird-grogs'

/** By the rule that brings them. */
const ERRANDS: Record<string, (moment: Moment, who: Character) => (Errand | false | undefined)[]> = {
  'confidence-dice': (_moment, who) => [
    Boolean(who.facts.confidence) && {
      label: 'Declare or restore Confidence',
      to: `/dice?roll=amurgsval.confidence&who=${who.id}`,
    },
  ],
  writing: ({ rules }, who) => [
    (artsOpened(who) || score(rules, who, 'Scribe Latin') > 0) && {
      label: 'Set the writing rates',
      event: { kind: 'writingRates', who: who.id, ...who.writingRates.get('rates') },
    },
  ],
  'many-assistants': ({ state }, who) => [
    artsOpened(who) && { label: 'Say how an assistant gets on', event: { kind: 'labMate', who: who.id } },
    ...[...who.labMates].map(([assistant, mate]): Errand => ({
      label: `Change how ${nameOf(state, assistant)} gets on`,
      event: { kind: 'labMate', who: who.id, assistant, ...mate },
    })),
  ],
  'vis-side-effects': (_moment, who) => [
    artsOpened(who) && { label: 'Enter what study from vis left', event: { kind: 'visResult', who: who.id } },
  ],
  'faerie-familiars': (_moment, who) => [
    familiarOf(who) && {
      label: 'Enter the familiar’s faerie bond',
      event: { ...who.faerieBond.get('bond'), kind: 'faerieBond', who: who.id },
    },
  ],
  'weird-grogs': () => [{ label: 'Roll weird grogs', to: GROGS_PAGE }],
}

export const errandsFor = (moment: Moment, who: Character): Errand[] =>
  Object.entries(ERRANDS)
    .filter(([rule]) => moment.state.rules.has(`amurgsval.${rule}`))
    .flatMap(([, errands]) => errands(moment, who).flatMap((one) => one || []))
