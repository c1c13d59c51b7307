import type { z } from 'zod'
import { exports } from './exports'
import { fights } from './fights'
import { goals } from './goals'
import { imports } from './imports'
import { journal } from './journal'
import { mending, type Review, type Ticks } from './mending'
import { people } from './people'
import { rules } from './rules'
import { seasons } from './seasons'
import { session } from './session'
import { owed } from './owed'
import { yearEnd } from './year-end'
import { laboratory } from './laboratory'
import { enchanting } from './enchanting'
import { catalogue } from './catalogue'
import { mysteries } from './mysteries'
import { shelf } from './shelf'
import { creation } from './creation'
import { body } from './combat'
import { casting } from './casting'
import { library } from './books'
import { tonight } from './tonight'
import { turns } from './turns'
import { vis } from './vis'
import { timeline } from './stories'
import { covenant } from './covenant'
import { apprentices } from './apprentices'
import { offstage } from './off-stage'
import { editions } from './editions'
import { packs } from './packs'
import { amurgsval } from './amurgsval'
import { secrets } from './secrets'
import { safety } from './safety'
import { workshop } from './workshop'

/** Every handler that a host can call. Names and arguments are promised: add to them, change none. */
export const contract = {
  ...session,
  ...people,
  ...seasons,
  ...yearEnd,
  ...owed,
  ...journal,
  ...mending,
  ...rules,
  ...imports,
  ...exports,
  ...laboratory,
  ...enchanting,
  ...catalogue,
  ...mysteries,
  ...shelf,
  ...creation,
  ...body,
  ...casting,
  ...fights,
  ...tonight,
  ...library,
  ...vis,
  ...timeline,
  ...covenant,
  ...apprentices,
  ...offstage,
  ...goals,
  ...editions,
  ...packs,
  ...amurgsval,
  ...secrets,
  ...safety,
  ...workshop,
  ...turns,
}

export type Contract = typeof contract
export type Method = keyof Contract
/** What a caller passes, and what the handler gets once defaults are filled in. */
export type Args<M extends Method> = z.input<Contract[M]['input']>
export type Parsed<M extends Method> = z.output<Contract[M]['input']>
export type Value<M extends Method> = Exclude<Contract[M]['output'], undefined>

/**
 * `refused` is input that cannot be taken, and `fault` is the app's own failure. Only the window is
 * answered with `review`: it shows the review, and calls again with the GM's ticks.
 */
export type Result<T = unknown> =
  | { ok: true; value: T }
  | { ok: false; error: { kind: 'refused' | 'fault'; message: string } }
  | { ok: false; error: { kind: 'review'; message: string; review: Review; ticks: Ticks } }

export const isMethod = (name: string): name is Method => Object.hasOwn(contract, name)
