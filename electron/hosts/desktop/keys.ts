import type { Input } from 'electron'

type Keys = Pick<Input, 'type' | 'key' | 'code' | 'control' | 'meta' | 'shift' | 'alt'>

/** Undo or Redo, if that is what the keys mean on this system. */
export const historyCommand = (input: Keys, platform: NodeJS.Platform): 'undo' | 'redo' | undefined => {
  const mac = platform === 'darwin'
  if (input.type !== 'keyDown' || input.alt || !(mac ? input.meta : input.control)) return undefined
  // On a Greek or Cyrillic keyboard, shortcuts go by the key's place.
  const letter = /^[ -~]$/.test(input.key) ? input.key : input.code.replace('Key', '')
  if (letter.toUpperCase() === 'Z') return input.shift ? 'redo' : 'undo'
  return letter.toUpperCase() === 'Y' && !mac ? 'redo' : undefined
}
