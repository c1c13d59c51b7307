import type { Remark } from '#shared/contract/imports'
import type { DraftEntry } from './draft-entries'
import type { Block } from './statblock/blocks'
import type { Table } from './tables/table'

/** What some lines were found to hold. */
export interface Found {
  blocks: Block[]
  tables: Table[]
  drafts: DraftEntry[]
  unread: Remark[]
  doubts: Remark[]
  /** They are a covenant's write-up, with this name if it gives one. */
  covenant?: string
}

export const NOTHING: Found = { blocks: [], tables: [], drafts: [], unread: [], doubts: [] }

export const together = (all: Found[]): Found => ({
  blocks: all.flatMap(({ blocks }) => blocks),
  tables: all.flatMap(({ tables }) => tables),
  drafts: all.flatMap(({ drafts }) => drafts),
  unread: all.flatMap(({ unread }) => unread),
  doubts: all.flatMap(({ doubts }) => doubts),
  covenant: all.find(({ covenant }) => covenant !== undefined)?.covenant,
})
