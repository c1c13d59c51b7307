import { ADVANCEMENT } from './advancement'
import { AGING } from './aging'
import { BLOOD } from './blood'
import { BODY } from './body'
import { BRINGS } from './brings'
import { CASTING } from './casting'
import { CREATION } from './creation'
import type { Workings } from './does'
import { ENCHANTING } from './enchanting'
import { LABORATORY } from './laboratory'
import { LIMITS } from './limits'
import { ROLLS } from './rolls'

const TOPICS = [
  ADVANCEMENT,
  LABORATORY,
  CASTING,
  AGING,
  ENCHANTING,
  CREATION,
  BODY,
  ROLLS,
  BLOOD,
  BRINGS,
  LIMITS,
]

/** What Virtues and Flaws do to the numbers that the app works out. One may bear on several topics. */
export const MECHANICS: Workings = {}
for (const [name, more] of TOPICS.flatMap((topic) => Object.entries(topic))) {
  const { modifiers, marks, brings } = MECHANICS[name] ?? {}
  MECHANICS[name] = {
    ...MECHANICS[name],
    ...more,
    ...(modifiers && more.modifiers && { modifiers: [...modifiers, ...more.modifiers] }),
    ...(marks && more.marks && { marks: [...marks, ...more.marks] }),
    ...(brings && more.brings && { brings: { ...brings, ...more.brings } }),
  }
}
