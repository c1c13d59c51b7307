import { Part, Tale } from '#shared/topics/stories'
import { type Field, fieldsOf } from '#shared/fields'
import { shares } from '#shared/activity-parts'
import { z } from 'zod'

const TALE = fieldsOf(Tale)
const among = (keys: readonly string[]): Field[] => TALE.filter(({ key }) => keys.includes(key))

/** The story form draws its account and its spoils from their schemas, and the party by hand. */
export const ACCOUNT = among(['title', 'story'])
export const SPOILS = among(['vis', 'books', 'threads'])
export const BEFALLS = fieldsOf(Part).filter(({ key }) => key !== 'who')
export const SHARES = fieldsOf(z.object({ shares }))
