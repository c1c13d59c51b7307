import { sheetActions } from './sheet-actions'
import type { Pack } from '../house-rule'
import { affinityAfterRequisites } from './affinity-after-requisites'
import { apprenticeTraining } from './apprentice-training'
import { aptitudes } from './aptitudes'
import { auraMutations } from './aura-mutations'
import { compoundItems } from './compound-items'
import { confidenceDice } from './confidence-dice'
import { copying } from './copying'
import { faerieBlood } from './faerie-blood'
import { faerieFamiliars } from './faerie-familiars'
import { faerieVis } from './faerie-vis'
import { jointInvention } from './joint-invention'
import { knowledgeStudy } from './knowledge-study'
import { manyAssistants } from './many-assistants'
import { masteredRituals } from './mastered-rituals'
import { parmaKnack } from './parma-knack'
import { parmaScope } from './parma-scope'
import { speakAndScribe } from './speak-and-scribe'
import { tactics } from './tactics'
import { virtuePrices } from './virtue-prices'
import { visBoosting } from './vis-boosting'
import { visSideEffects } from './vis-side-effects'
import { weirdGrogs } from './weird-grogs'
import { writing } from './writing'

export const amurgsval: Pack = {
  id: 'amurgsval',
  title: 'Amurgsval',
  credit: 'From the Amurgsval House Rules, which survive in part, and name no authors but a Roger and a Max.',
  edition: 3,
  rules: [
    parmaScope,
    confidenceDice,
    virtuePrices,
    aptitudes,
    parmaKnack,
    speakAndScribe,
    tactics,
    knowledgeStudy,
    writing,
    copying,
    apprenticeTraining,
    jointInvention,
    manyAssistants,
    compoundItems,
    masteredRituals,
    affinityAfterRequisites,
    visBoosting,
    faerieVis,
    visSideEffects,
    faerieFamiliars,
    faerieBlood,
    auraMutations,
    weirdGrogs,
  ],
  sheetActions,
}
