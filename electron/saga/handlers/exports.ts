import type { exports } from '#shared/contract/exports'
import { Refusal } from '#shared/refusal'
import { archiveOf } from '../archive'
import type { Handlers } from './handler'

const unavailable = (): never => {
  throw new Refusal('This export is not available.')
}

export const exportHandlers: Handlers<typeof exports> = {
  'export.sheets': unavailable,
  'export.plan': unavailable,
  'export.yearReport': unavailable,
  'export.saga': (saga) => ({
    name: 'saga.json',
    type: 'application/json',
    base64: Buffer.from(archiveOf(saga)).toString('base64'),
  }),
}
