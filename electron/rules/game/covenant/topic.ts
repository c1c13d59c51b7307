import type { World } from '#rules/engine/ruleset'
import { isAlive, tally } from '#rules/engine/state'
import type { Topic } from '#rules/engine/topic'
import { TREASURY } from '#shared/covenant-finances'
import type { Notice } from '#shared/views/finding'
import { FINANCE_RULES, treasuryInWords } from './accounts'
import { labNeglect, payForLabs } from './lab-upkeep'
import { covenantChange, findRecords, RECORD_RULES } from './records'
import { siteTerms } from './site'

const notices = ({ state }: World): Notice[] => {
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
  events: { covenant: covenantChange, ...RECORD_RULES, ...FINANCE_RULES, labNeglect },
  adjust: siteTerms,
  after: payForLabs,
  notices,
  findable: findRecords,
} satisfies Topic
