import type { Remark } from '#shared/contract/imports'
import type { Deed } from './deeds'
import type { Block } from './statblock/blocks'
import type { Table } from './tables/table'

/** What some lines were found to hold. */
export interface Found {
  blocks: Block[]
  tables: Table[]
  deeds: Deed[]
  unread: Remark[]
  doubts: Remark[]
  /** They are a covenant's write-up, with this name if it gives one. */
  covenant?: string
}

export const NOTHING: Found = { blocks: [], tables: [], deeds: [], unread: [], doubts: [] }

export const together = (all: Found[]): Found => ({
  blocks: all.flatMap(({ blocks }) => blocks),
  tables: all.flatMap(({ tables }) => tables),
  deeds: all.flatMap(({ deeds }) => deeds),
  unread: all.flatMap(({ unread }) => unread),
  doubts: all.flatMap(({ doubts }) => doubts),
  covenant: all.find(({ covenant }) => covenant !== undefined)?.covenant,
})
