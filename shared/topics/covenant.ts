import { z } from 'zod'
import { FINANCE_EVENTS } from '../covenant-finances'
import { RECORD_EVENTS, RECORDS } from '../covenant-records'
import type { TopicSchemas } from './topic'

export const covenant = {
  events: [...RECORD_EVENTS, ...FINANCE_EVENTS],
  /** `lastSpending` is that of the last year closed, which decides whether prices rise. */
  registers: { ...RECORDS, lastSpending: z.number() },
  totals: {
    buildPoints: 'Build Points',
    inhabitantPoints: 'Points of inhabitants',
    covenantIncome: 'A source’s income',
    covenantSpending: 'The covenant’s spending',
    covenfolkAura: 'The aura that the covenfolk live in',
    loyaltyPoints: 'Loyalty points',
  },
} satisfies TopicSchemas
