import { TREASURY } from '#shared/covenant-finances'
import type { Notice } from '#shared/views/finding'
import type { RuleFeature } from '../feature'
import type { Moment } from '../ruleset'
import { isAlive, tally } from '../state'
import { closeAccounts, FINANCE_RULES, treasuryInWords } from './accounts'
import { findRecords, RECORD_RULES } from './records'

const notices = ({ state }: Moment): Notice[] => {
  const held = tally(state, TREASURY)
  const vacancies = [...state.offices].flatMap(([id, { name, who = '' }]) => {
    const holder = state.characters.get(who)
    return holder && !isAlive(holder)
      ? {
          text: `${holder.name} has died, and the office of ${name} wants a holder.`,
          to: `/covenant/council?record=${id}`,
        }
      : []
  })
  return [...(held < 0 ? [{ text: treasuryInWords(held), to: '/covenant/accounts' }] : []), ...vacancies]
}

export const covenant = {
  events: { ...RECORD_RULES, ...FINANCE_RULES },
  closingSteps: [closeAccounts],
  notices,
  findable: findRecords,
} satisfies RuleFeature
