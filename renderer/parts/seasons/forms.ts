import { enchanting } from '#shared/topics/enchanting'
import { type Field, fieldsOf } from '#shared/fields'

export type WorkKind = (typeof enchanting.activities)[number]['shape']['kind']['value']
type EventKind = (typeof enchanting.events)[number]['shape']['kind']['value']

/** A season's work as a form begins it. */
export type Work = { kind: WorkKind } & Record<string, unknown>

export const isWork = (kind: string): boolean =>
  enchanting.activities.some(({ shape }) => shape.kind.value === kind)

export const formOf = (kind: WorkKind | EventKind): { title: string; fields: Field[] } => {
  const schema = [...enchanting.activities, ...enchanting.events].find(
    ({ shape }) => shape.kind.value === kind,
  )
  return { title: schema?.meta()?.title ?? '', fields: schema ? fieldsOf(schema) : [] }
}
