import { ADVANCEMENT } from './advancement'
import { AGING } from './aging'
import { BODY } from './body'
import { CASTING } from './casting'
import { CREATION } from './creation'
import { ENCHANTING } from './enchanting'
import { LABORATORY } from './laboratory'
import type { Workings } from './does'

const TOPICS = [ADVANCEMENT, LABORATORY, CASTING, AGING, ENCHANTING, CREATION, BODY]

/** What Virtues and Flaws do to the numbers that the app works out. One may bear on several topics. */
export const MECHANICS: Workings = {}
for (const [name, { modifiers = [], marks = [], ...rest }] of TOPICS.flatMap((topic) =>
  Object.entries(topic),
))
  MECHANICS[name] = {
    ...MECHANICS[name],
    ...rest,
    modifiers: [...(MECHANICS[name]?.modifiers ?? []), ...modifiers],
    marks: [...(MECHANICS[name]?.marks ?? []), ...marks],
  }
