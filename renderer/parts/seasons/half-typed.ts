import { reactive } from 'vue'
import { useSaga } from '../../stores/saga'

/** What was typed in a cell and left without being taken. It is there again when the cell is next opened. */
const texts = reactive(new Map<string, string>())
const keyOf = (cell: string): string => `${useSaga().status?.path} ${cell}`

export const halfTyped = (cell: string): string => texts.get(keyOf(cell)) ?? ''

export const keepHalfTyped = (cell: string, text: string): void =>
  void (text.trim() ? texts.set(keyOf(cell), text) : texts.delete(keyOf(cell)))
