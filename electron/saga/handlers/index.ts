import type { Contract } from '#shared/contract/index'
import { amurgsvalHandlers } from './amurgsval'
import { apprenticesHandlers } from './apprentices'
import { libraryHandlers } from './books'
import { castingHandlers } from './casting'
import { catalogueHandlers } from './catalogue'
import { bodyHandlers } from './combat'
import { covenantHandlers } from './covenant'
import { creationHandlers } from './creation'
import { editionsHandlers } from './editions'
import { enchantingHandlers } from './enchanting'
import { exportHandlers } from './exports'
import { fightHandlers } from './fights'
import { goalHandlers } from './goals'
import type { Handlers } from './handler'
import { importHandlers } from './imports'
import { journalHandlers } from './journal'
import { laboratoryHandlers } from './laboratory'
import { correctionHandlers, reviewHandlers } from './mending'
import { offstageHandlers } from './off-stage'
import { owedHandlers } from './owed'
import { packHandlers } from './packs'
import { peopleHandlers } from './people'
import { ruleHandlers } from './rules'
import { safetyHandlers } from './safety'
import { seasonHandlers } from './seasons'
import { secretsHandlers } from './secrets'
import { sessionHandlers } from './session'
import { mysteryHandlers } from './mysteries'
import { shelfHandlers } from './shelf'
import { timelineHandlers } from './stories'
import { tonightHandlers } from './tonight'
import { turnHandlers } from './turns'
import { visHandlers } from './vis'
import { workshopHandlers } from './workshop'
import { yearEndHandlers } from './year-end'

const PLAIN = {
  ...sessionHandlers,
  ...peopleHandlers,
  ...seasonHandlers,
  ...yearEndHandlers,
  ...owedHandlers,
  ...journalHandlers,
  ...correctionHandlers,
  ...ruleHandlers,
  ...importHandlers,
  ...exportHandlers,
  ...laboratoryHandlers,
  ...enchantingHandlers,
  ...catalogueHandlers,
  ...mysteryHandlers,
  ...shelfHandlers,
  ...creationHandlers,
  ...bodyHandlers,
  ...castingHandlers,
  ...fightHandlers,
  ...tonightHandlers,
  ...libraryHandlers,
  ...visHandlers,
  ...timelineHandlers,
  ...covenantHandlers,
  ...apprenticesHandlers,
  ...offstageHandlers,
  ...goalHandlers,
  ...editionsHandlers,
  ...packHandlers,
  ...amurgsvalHandlers,
  ...secretsHandlers,
  ...safetyHandlers,
  ...workshopHandlers,
  ...turnHandlers,
}

export const HANDLERS: Handlers<Contract> = { ...PLAIN, ...reviewHandlers(PLAIN) }
