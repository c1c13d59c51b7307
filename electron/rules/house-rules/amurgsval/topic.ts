import type { Topic } from '#rules/engine/topic'
import { closedParts, openCompound, openPart } from './compound-items'
import { bindFaerie, faerieBond } from './faerie-bond'
import { extractFaerie, studyFaerie } from './faerie-vis'
import { inventTogether } from './joint-invention'
import { labMate } from './lab-mates'
import { parmaSpells } from './parma-scope'
import { relearn, sideEffects, visResult } from './vis-side-effects'
import { GROGS_PAGE, WEIRD_GROGS } from './weird-grogs'
import { writingRates } from './writing'

export const amurgsvalTopic = {
  activities: { inventTogether, openCompound, openPart, extractFaerie, studyFaerie, relearn, bindFaerie },
  events: { writingRates, labMate, faerieBond, visResult },
  findable: ({ state }) =>
    state.rules.has(WEIRD_GROGS)
      ? [{ kind: 'House rule', title: 'Roll weird grogs', detail: 'Amurgsval’s generator', to: GROGS_PAGE }]
      : [],
  lists: { closedParts, parmaSpells, sideEffects },
} satisfies Topic
