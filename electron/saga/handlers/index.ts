import type { Contract } from '#shared/contract/index'
import { exportHandlers } from './exports'
import type { Handlers } from './handler'
import { importHandlers } from './imports'
import { journalHandlers } from './journal'
import { peopleHandlers } from './people'
import { ruleHandlers } from './rules'
import { seasonHandlers } from './seasons'
import { sessionHandlers } from './session'
import { yearEndHandlers } from './year-end'

export const HANDLERS: Handlers<Contract> = {
  ...sessionHandlers,
  ...peopleHandlers,
  ...seasonHandlers,
  ...yearEndHandlers,
  ...journalHandlers,
  ...ruleHandlers,
  ...importHandlers,
  ...exportHandlers,
}
