import { Refusal } from '#shared/refusal'
import { amurgsval } from './amurgsval/index'
import type { HouseRule, Pack } from './house-rule'
import { malinbois } from './malinbois/index'
import { novaSemitae } from './nova-semitae/index'
import { spearPeak } from './spear-peak/index'
import { twilightMoves } from './twilight-moves/index'

export const PACKS: readonly Pack[] = [novaSemitae, malinbois, twilightMoves, spearPeak, amurgsval]

/** Every published rule, by its full id: `pack.rule`. */
export const HOUSE_RULES: ReadonlyMap<string, HouseRule & { pack: Pack }> = new Map(
  PACKS.flatMap((pack) => pack.rules.map((rule) => [`${pack.id}.${rule.id}`, { ...rule, pack }])),
)

export const noSuchRule = (id: string): Refusal =>
  new Refusal(`There is no house rule "${id}". The packs are: ${PACKS.map((pack) => pack.id).join(', ')}.`)
