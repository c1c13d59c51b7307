import type { Contract } from '#shared/contract/index'
import { exportHandlers } from './exports'
import type { Handlers } from './handler'
import { importHandlers } from './imports'
import { journalHandlers } from './journal'
import { correctionHandlers, reviewHandlers } from './mending'
import { peopleHandlers } from './people'
import { ruleHandlers } from './rules'
import { seasonHandlers } from './seasons'
import { sessionHandlers } from './session'
import { yearEndHandlers } from './year-end'
import { laboratoryHandlers } from './laboratory'
import { enchantingHandlers } from './enchanting'
import { creationHandlers } from './creation'
import { bodyHandlers } from './combat'
import { castingHandlers } from './casting'
import { libraryHandlers } from './books'
import { visHandlers } from './vis'
import { timelineHandlers } from './stories'
import { covenantHandlers } from './covenant'
import { apprenticesHandlers } from './apprentices'
import { offstageHandlers } from './off-stage'
import { editionsHandlers } from './editions'
import { packHandlers } from './packs'
import { amurgsvalHandlers } from './amurgsval'
import { secretsHandlers } from './secrets'
import { safetyHandlers } from './safety'
import { workshopHandlers } from './workshop'

const PLAIN = {
  ...sessionHandlers,
  ...peopleHandlers,
  ...seasonHandlers,
  ...yearEndHandlers,
  ...journalHandlers,
  ...correctionHandlers,
  ...ruleHandlers,
  ...importHandlers,
  ...exportHandlers,
  ...laboratoryHandlers,
  ...enchantingHandlers,
  ...creationHandlers,
  ...bodyHandlers,
  ...castingHandlers,
  ...libraryHandlers,
  ...visHandlers,
  ...timelineHandlers,
  ...covenantHandlers,
  ...apprenticesHandlers,
  ...offstageHandlers,
  ...editionsHandlers,
  ...packHandlers,
  ...amurgsvalHandlers,
  ...secretsHandlers,
  ...safetyHandlers,
  ...workshopHandlers,
}

export const HANDLERS: Handlers<Contract> = { ...PLAIN, ...reviewHandlers(PLAIN) }
